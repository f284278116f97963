import "./styles/index.css";
import { render } from "preact";
import { followAddress } from "./links/address.ts";
import { App } from "./shell/App.tsx";
import { handleKey } from "./shell/keys.ts";
import { screens } from "./shell/registry.ts";
import { analyseOn } from "./store/analysis.ts";
import { loadCatalogue } from "./store/catalogue.ts";

import.meta.glob("./**/register.{ts,tsx}", { eager: true });

for (const screen of screens) if (screen.showsGame) analyseOn(screen.id);
addEventListener("keydown", handleKey);
render(<App />, document.getElementById("app") ?? document.body);
followAddress();
// If the solver cannot start, opening the address says so.
loadCatalogue().catch(() => {});
