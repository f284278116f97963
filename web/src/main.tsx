import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";
import { handleKey } from "./shell/keys.ts";
import { screens } from "./shell/registry.ts";
import { analyseOn } from "./store/analysis.ts";
import { loadCatalogue } from "./store/catalogue.ts";
import { open } from "./store/game.ts";

import.meta.glob("./**/register.{ts,tsx}", { eager: true });

for (const screen of screens) if (screen.showsGame) analyseOn(screen.id);
addEventListener("keydown", handleKey);
render(<App />, document.getElementById("app") ?? document.body);
open(decodeURIComponent(location.hash.slice(1)) || "grim(wheel(6))");
loadCatalogue();
