// The models for many players.

import { changeRules } from "../../panels/SetupBar.tsx";
import type { RulesView } from "../../solver/protocol.ts";

/** Where `about` is empty, the rules' own words say it all. */
export const models = {
  ranks: {
    title: "Ranks (Li)",
    about: "The last to move comes first, the one before second, and so on. Each plays for the highest rank.",
  },
  minim: {
    title: "Misère (Liu and Duan)",
    about: "The first player who cannot move wins. Each wants to win, or else wants the next player to.",
  },
  alliance: {
    title: "Alliances (Krawec)",
    about: "Each player has an order of preference among the possible winners, and keeps to it.",
  },
  teams: {
    title: "Two teams",
    about: "The team that moves last wins; in misère play it loses.",
  },
  "versus-all": {
    title: "One against all (Propp)",
    about: "",
  },
  coalition: {
    title: "A coalition",
    about: "",
  },
  random: {
    title: "One random player",
    about: "One player picks among the legal moves by lot. Each of the others plays for their best chance.",
  },
  payoffs: {
    title: "Payoffs (Kummer)",
    about: "A vertex's owner moves there, and plays for their own payoff at the end.",
  },
};

export type ModelName = keyof typeof models;

export function modelOf({ model, allied, misere }: RulesView): ModelName {
  if (model !== "alliance" || allied) return model;
  return misere ? "minim" : "ranks";
}

export function chooseModel(name: ModelName) {
  if (name === "ranks" || name === "minim")
    return changeRules({ model: "alliance", misere: name === "minim" });
  return changeRules({ model: name, allied: name === "alliance" });
}
