import "./slice.ts";
import { runOrPause, stepComputer } from "../../answers/move-loop.ts";
import { watchSeries } from "../../answers/series.ts";
import { gameParts, whyParts } from "../../links/game-offer.ts";
import { part, registerOffer } from "../../links/offers.ts";
import { type KeyBinding, registerKey } from "../../registry/keys.ts";
import { registerScreen } from "../../registry/registry.ts";
import { examples } from "./examples.ts";
import { SimulatorScreen } from "./SimulatorScreen.tsx";

registerScreen({
  id: "simulator",
  title: "Simulator",
  icon: "people",
  order: 10,
  View: SimulatorScreen,
  firstPosition: examples[0]?.position,
});
registerOffer({
  screen: "simulator",
  order: 0,
  title: "This game",
  noun: "game",
  canHide: true,
  contents: (work, reveal) => ({
    opens: { screen: "simulator", reveal },
    parts: [
      ...gameParts(work),
      ...whyParts(work, reveal),
      ...part("who sits at the table", { view: { seats: work.seats } }),
    ],
  }),
});
watchSeries();

const keys: Omit<KeyBinding, "group">[] = [
  { keys: ["Space"], label: "Step", run: stepComputer },
  { keys: ["g"], label: "Run or pause", run: runOrPause },
];

for (const binding of keys) registerKey({ ...binding, group: "Simulation", screens: ["simulator"] });
