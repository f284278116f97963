import { part, registerOffer } from "../../links/offers.ts";
import { registerScreen } from "../../registry/registry.ts";
import { defineScreenState } from "../../state/slices.ts";
import type { Work } from "../../state/work.ts";
import { openGameOf, textOf, withGameText } from "../../state/written-games.ts";
import { WriteScreen } from "./WriteScreen.tsx";

const viewOf = (work: Work) => ({ text: textOf(openGameOf(work)) });

defineScreenState({
  id: "write",
  view: viewOf,
  withView(work, view) {
    const { text } = Object(view);
    return typeof text === "string" ? withGameText(work, text) : work;
  },
});
registerScreen({ id: "write", title: "Write", icon: "code", order: 5, View: WriteScreen });
registerOffer({
  screen: "write",
  order: 0,
  title: "This game",
  noun: "game",
  canHide: true,
  contents: (work, reveal) => ({
    opens: { screen: "write", reveal },
    parts: part("the text of this game, with its comments", { view: viewOf(work) }),
  }),
});
