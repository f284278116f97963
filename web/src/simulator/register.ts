import { type KeyBinding, registerKey } from "../shell/keys.ts";
import { registerScreen } from "../shell/registry.ts";
import { watchSeries } from "./many-games.ts";
import { runOrPause, startRunning, step } from "./running.ts";
import { SimulatorScreen } from "./SimulatorScreen.tsx";
import { seatingState } from "./seating.ts";

registerScreen({
  id: "simulator",
  title: "Simulator",
  icon: "people",
  order: 10,
  View: SimulatorScreen,
  showsGame: true,
  state: seatingState,
});
startRunning();
watchSeries();

const keys: Omit<KeyBinding, "group">[] = [
  { keys: ["Space"], label: "Step", run: step },
  { keys: ["g"], label: "Run or pause", run: runOrPause },
];

for (const binding of keys) registerKey({ ...binding, group: "Simulation", screens: ["simulator"] });
