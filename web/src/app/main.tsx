import "./index.css";
import "./features.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadCatalogue } from "../answers/catalogue.ts";
import { startJudging } from "../answers/judgements.ts";
import { startMoveLoop } from "../answers/move-loop.ts";
import { followAddress } from "../links/address.ts";
import { migrateStorage } from "../links/migration.ts";
import { handleKey } from "../registry/keys.ts";
import { warmUp } from "../solver/solver.ts";
import { keepSettings, keepWork } from "../state/keeping.ts";
import { dispatch, note, settings } from "../state/store.ts";
import { App } from "./App.tsx";

function showTheme(): void {
  const { dataset } = document.documentElement;
  if (settings.value.theme) dataset.theme = settings.value.theme;
  else delete dataset.theme;
}

function followMedia(part: "isPortrait" | "isPhone", query: string): void {
  const media = matchMedia(query);
  note({ [part]: media.matches });
  media.addEventListener("change", ({ matches }) => note({ [part]: matches }));
}

warmUp();
keepSettings();
effect(showTheme);
followMedia("isPortrait", "(orientation: portrait)");
followMedia("isPhone", "(pointer: coarse) and (max-width: 46rem)");
startMoveLoop();
startJudging();
addEventListener("keydown", handleKey);
render(<App />, document.getElementById("app") ?? document.body);
migrateStorage().then((unsavedDecks) => {
  keepWork();
  for (const [key, deck] of unsavedDecks) dispatch({ type: "deck written", key, deck });
  followAddress();
});
// If the solver cannot start, opening the address says so.
loadCatalogue().catch(() => {});
