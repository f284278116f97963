import { part, registerOffer } from "../../links/offers.ts";
import { registerScreen } from "../../registry/registry.ts";
import { EqualScreen } from "./EqualScreen.tsx";
import { compared } from "./slice.ts";

registerScreen({ id: "equal", title: "Equal", icon: "equal", order: 25, View: EqualScreen });
registerOffer({
  screen: "equal",
  order: 0,
  title: "These games",
  noun: "games",
  canHide: true,
  contents: (work, reveal) => ({
    opens: { screen: "equal", reveal },
    parts: part("the two games", { view: compared.of(work) }),
  }),
});
