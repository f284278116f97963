// A token game as the editor sees it, and back to notation.
import type { GraphView } from "../../solver/protocol.ts";
import { layoutOf, placesOf } from "../graph/places.ts";
import { nameText, type Sketch, sketchOf, sketchText } from "../graph/sketch.ts";
import type { BoardProps } from "../registry.ts";
import { layeredLayout } from "./layered-layout.ts";

export interface TokenSketch extends Sketch {
  tokens: string[];
  /** Present in Kummer's terminal game. */
  stakes?: { owners: Map<string, number>; payoffs: Map<string, number[]> };
}

export function layoutFor(graph: GraphView, { layout }: BoardProps) {
  return layout ?? layeredLayout(graph);
}

export function tokenSketch(graph: GraphView, props: BoardProps): TokenSketch {
  const { owners = {}, payoffs } = props.rules;
  return {
    ...sketchOf(graph, placesOf(graph, layoutFor(graph, props))),
    tokens: props.term.tokens?.map((vertex) => graph.names[vertex] ?? "") ?? [],
    stakes: payoffs && { owners: new Map(Object.entries(owners)), payoffs: new Map(Object.entries(payoffs)) },
  };
}

/** Every vertex with a move gets an owner and every other one payoffs, so that no edit is refused for want of them. */
function stakeClauses({ vertices, edges, stakes }: TokenSketch, players: number): string[] | undefined {
  const tails = new Set(edges.map(([tail]) => tail));
  const names = [...vertices.keys()];
  const owners = names
    .filter((name) => tails.has(name))
    .map(
      (name, index) =>
        `${nameText(name)}=${Math.min(players, stakes?.owners.get(name) ?? (index % players) + 1)}`,
    );
  const payoffs = names
    .filter((name) => !tails.has(name))
    .map((name, index) => {
      const amounts = Array.from(
        { length: players },
        (_, seat) => stakes?.payoffs.get(name)?.[seat] ?? Number(seat === index % players),
      );
      return `${nameText(name)}=(${amounts})`;
    });
  if (payoffs.length === 0) return undefined;
  return [...(owners.length > 0 ? [`owners ${owners.join(", ")}`] : []), `payoffs ${payoffs.join(", ")}`];
}

export function writeSketch({ rules, onEdit }: BoardProps, sketch: TokenSketch, players = rules.players) {
  const kept = sketch.tokens.filter((name) => sketch.vertices.has(name));
  // A game with no token is over before it starts, so the first vertex takes one.
  const tokens = (kept.length > 0 ? kept : [...sketch.vertices.keys()].slice(0, 1)).slice(
    sketch.stakes ? -1 : 0,
  );
  const plainRules = rules.model === "payoffs" ? [] : rules.clauses;
  // A lone bare name would be read as a family.
  const graph = sketchText({ ...sketch, directed: sketch.edges.length > 0 });
  return onEdit?.(`token(${graph} @ ${tokens.map(nameText).join(", ")})`, {
    layout: layoutOf(sketch.vertices),
    clauses: (sketch.stakes && stakeClauses(sketch, players)) ?? plainRules,
  });
}
