// Each of these plugs its screen, panels, keys and menu entries into ../registry. Menus and styles keep this order.
import "../boards/register.ts";
import "../figures/register.ts";
import "../graph-files/register.ts";
import "../help/register.tsx";
import "../screens/lab/register.ts";
import "../links/register.tsx";
import "../panels/register.ts";
import "./register.ts";
import "../screens/play/register.ts";
import "../screens/simulator/register.ts";
import "../screens/teach/register.ts";
import "../screens/equal/register.ts";
import "../screens/write/register.ts";
import "../panels/why/register.ts";
