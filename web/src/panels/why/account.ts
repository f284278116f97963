import type { ComponentChild } from "preact";
import type { Point } from "../../boards/graph/geometry.ts";
import { placesOf } from "../../boards/graph/places.ts";
import type { Description, GraphView, Verdict } from "../../solver/protocol.ts";
import type { Layout } from "../../state/game.ts";

export interface Step {
  text: string;
  /** Drawn only when the step is shown. */
  figure(): ComponentChild;
  /** It works one more case of the same rule, so a presenter's clicker may pass over it. */
  isDetail?: boolean;
}

/** Links hold these, so none may change its meaning. */
export type AccountId =
  | "columns"
  | "sum"
  | "row"
  | "dialogue"
  | "rounds"
  | "token-values"
  | "two-moves"
  | "mirror"
  | "graph"
  | "mex"
  | "form"
  | "theorem"
  | "options";

/** One way to explain a verdict. A position may have several. */
export interface Account {
  id: AccountId;
  title: string;
  steps: Step[];
  /** Its picture is too large to take in, so every other explanation comes before it. */
  isCrowded?: boolean;
}

/** The position being explained. */
export interface Subject {
  description: Description;
  layouts: (Layout | null)[];
  mover: number;
  /** "Player 2 wins." */
  verdict: string;
  result: Verdict;
}

export interface PlacedGraph {
  graph: GraphView;
  places: Point[];
}

/** A term's graph, laid out as on its board. */
export function placedGraph({ description, layouts }: Subject, term = 0): PlacedGraph | undefined {
  const graph = description.terms[term]?.graph;
  return graph && { graph, places: placesOf(graph, layouts[term] ?? undefined) };
}
