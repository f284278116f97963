import { registerScreen } from "../shell/registry.ts";
import { PlayScreen } from "./PlayScreen.tsx";

registerScreen({ id: "play", title: "Play", icon: "graph", order: 0, View: PlayScreen, showsGame: true });
