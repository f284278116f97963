// One token on a digraph: the backward labelling, round by round, beside the plain graph.

import type { Prospect, VertexLabel } from "../../../solver/protocol.ts";
import { counted, listed, shortened } from "../../../ui/words.ts";
import { type Account, placedGraph, type Step, type Subject } from "../account.ts";
import { graphPanel } from "../drawing/graph-panel.tsx";
import { above, beside, caption, diagram } from "../drawing/panels.tsx";
import { enlarged } from "../room.ts";

interface Scene {
  /** The last round whose labels show. Past the last of all, the draws show too. */
  round: number;
  marked: number[];
  /** Whether the marked vertices' best moves are drawn bold. */
  withMoves?: boolean;
  footer?: string;
}

function kernelWords(misere: boolean, hasDraws: boolean): { name: string; text: string } {
  const graph = misere ? "the graph without its terminal vertices" : "the graph";
  return hasDraws
    ? {
        name: "Losing",
        text: `No arc joins two black vertices, and every kernel of ${graph} holds them all. They are not a kernel themselves, as a drawn vertex has no arc to one.`,
      }
    : {
        name: misere ? "Kernel, without the terminal vertices" : "Kernel",
        text: `The black vertices are the kernel of ${graph}: no arc joins two of them, and each of its other vertices has an arc to one.`,
      };
}

function tokenWords({ mover }: Subject, names: string[], token: number, label: VertexLabel): string {
  const [here, next] = [names[token], names[label.best ?? token]];
  const moves = counted(label.round, "move");
  return {
    win: `The token is on ${here}, which is white. Player ${mover} moves it to ${next}, and best play ends in ${moves}.`,
    loss: `The token is on ${here}, which is black. Player ${mover} holds out longest by moving it to ${next}: ${moves} in all.`,
    draw: `The token is on ${here}, a draw. Player ${mover} keeps it one by moving to ${next}.`,
  }[label.prospect];
}

export function roundsAccount(subject: Subject, labels: VertexLabel[]): Account | undefined {
  const placed = placedGraph(subject);
  const { rules, terms } = subject.description;
  const tokens = terms[0]?.graph?.marked ?? [];
  const [token = 0] = tokens;
  const start = labels[token];
  if (!placed || !start) return undefined;
  const names = placed.graph.names.map((name) => shortened(name, 20));
  const having = (test: (label: VertexLabel) => boolean) =>
    labels.flatMap((label, v) => (test(label) ? [v] : []));
  const named = (vertices: number[]) => listed(vertices.map((vertex) => names[vertex] ?? ""));
  const play = rules.misere ? "Misère play" : "Normal play";
  const rounds = Math.max(-1, ...labels.map(({ prospect, round }) => (prospect === "draw" ? -1 : round))) + 1;

  const step = (text: string, { round, marked, withMoves, footer = "" }: Scene): Step => ({
    text,
    figure() {
      const shown = (vertex: number): Prospect | undefined => {
        const label = labels[vertex];
        return label && (label.prospect === "draw" ? rounds : label.round) <= round
          ? label.prospect
          : undefined;
      };
      const isBest = (from: number, to: number) =>
        withMoves && marked.includes(from) && labels[from]?.best === to;
      const labelled = graphPanel(placed, {
        tokens,
        edge: (from, to) =>
          isBest(from, to) ? "decisive" : marked.includes(from) || !withMoves ? "" : "faint",
        vertex: (vertex) => ({
          look: `${shown(vertex) ?? "unlabelled"} ${marked.includes(vertex) ? "fresh" : ""}`,
          tag: shown(vertex) && (shown(vertex) === "draw" ? "draw" : String(labels[vertex]?.round)),
        }),
      });
      // In the side panel there is room for one, and the board is at hand.
      const both = enlarged.value ? beside(graphPanel(placed, { tokens }), labelled) : labelled;
      const room = Math.max(both.width, 600);
      const heading = caption(`${play}: losing positions are black, winning ones white`, room);
      return diagram(above(heading, above(both, caption(footer, room))), `${play}: the labelled graph`);
    },
  });

  const rule = `${play}: whoever moves the token to a terminal vertex ${rules.misere ? "loses" : "wins"}.`;
  const steps = [
    step(`${rule} Label each vertex for the player who must move from it, working back from the ends.`, {
      round: -1,
      marked: [],
    }),
  ];
  for (let round = 0; round < rounds; round++) {
    const marked = having((label) => label.prospect !== "draw" && label.round === round);
    const wins = labels[marked[0] ?? 0]?.prospect === "win";
    const [has, is] = marked.length === 1 ? ["has", "it is"] : ["have", "they are"];
    const because =
      round === 0 ? "no move" : wins ? "an arc to a black vertex" : "arcs only to white vertices";
    const text = `Round ${round}. ${named(marked)} ${has} ${because}, so ${is} ${wins ? "winning: white" : "losing: black"}.`;
    const tag = round === 1 ? " The number is the round, and also how many moves best play lasts." : "";
    const scene = { round, marked, withMoves: wins && round > 0, footer: `Round ${round}` };
    steps.push({ ...step(text + tag, scene), isDetail: true });
  }
  const draws = having(({ prospect }) => prospect === "draw");
  if (draws.length > 0) {
    const text = `No round reaches ${named(draws)}. From there no arc leads to black, but one avoids white, so best play goes on for ever: a draw.`;
    steps.push(step(text, { round: rounds, marked: draws, withMoves: true, footer: "Draws" }));
  }
  const losing = having(({ prospect }) => prospect === "loss");
  const kernel = kernelWords(rules.misere, draws.length > 0);
  const members = losing.map((vertex) => names[vertex]);
  const footer = `${kernel.name}: {${shortened(members.join(", "), 70)}}`;
  if (losing.length > 0) steps.push(step(kernel.text, { round: rounds, marked: losing, footer }));
  const last = `${tokenWords(subject, names, token, start)} ${start.prospect === "draw" ? "" : subject.verdict}`;
  steps.push(step(last.trim(), { round: rounds, marked: [token], withMoves: true, footer }));
  return { id: "rounds", title: "Backward labelling", steps };
}
