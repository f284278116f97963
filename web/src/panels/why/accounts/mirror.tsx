// Grim by symmetry: each vertex is answered with its partner.
import { distance, origin, type Point } from "../../../boards/graph/geometry.ts";
import type { Mirror, MoveView } from "../../../solver/protocol.ts";
import { playerColour } from "../../../ui/PlayerChip.tsx";
import { counted } from "../../../ui/words.ts";
import { type Account, placedGraph, type Step, type Subject } from "../account.ts";
import { graphPanel } from "../drawing/graph-panel.tsx";
import { diagram } from "../drawing/panels.tsx";

/** Past this, lines between partners would hide the graph. */
const mostLinkedPairs = 12;
const mostLetteredPairs = 26 * 27;

const vertexOf = (move: MoveView) => move.vertices[0] ?? 0;

function pairName(pair: number): string {
  const letter = (index: number) => String.fromCharCode(65 + index);
  return pair < 26 ? letter(pair) : letter(Math.floor(pair / 26) - 1) + letter(pair % 26);
}

/** Bowed, so as not to pass for an edge. */
function link(a: Point, b: Point): string {
  const bow = Math.min(0.25, 70 / (distance(a, b) || 1));
  const bend = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 + (a[0] - b[0]) * bow];
  return `M${a}Q${bend} ${b}`;
}

export function mirrorAccount(subject: Subject, mirror: Mirror): Account | undefined {
  const placed = placedGraph(subject);
  if (!placed) return undefined;
  const { opening, pairs, sample, sampleEnds } = mirror;
  const line = opening ? [opening, ...sample] : sample;
  const firstOfSample = line.length - sample.length;
  const moverOf = (index: number) => subject.description.upcoming[index] ?? 1;
  const pairOf = new Map(pairs.flatMap((pair, index) => pair.map((vertex) => [vertex, index] as const)));
  const nameOf = (move: MoveView) => placed.graph.names[vertexOf(move)];
  const at = (vertex: number) => placed.places[vertex] ?? origin;

  /** After the first `played` moves of the line, of which those from `fresh` on are marked. */
  const step = (text: string, played: number, fresh: number, paired = true): Step => ({
    text,
    figure() {
      const gone = line.slice(0, played).flatMap((move) => move.removes);
      const marked = line.slice(fresh, played).map(vertexOf);
      const links = pairs.map(([a, b]) => {
        const isCurrent = marked.includes(a) || marked.includes(b);
        const isDrawn = isCurrent || (pairs.length <= mostLinkedPairs && !gone.includes(a));
        return (
          isDrawn && <path key={a} class={isCurrent ? "pairing current" : "pairing"} d={link(at(a), at(b))} />
        );
      });
      const panel = graphPanel(placed, {
        gone,
        under: paired && links,
        vertex(vertex) {
          const pair = pairOf.get(vertex);
          const isMarked = marked.includes(vertex);
          const isTagged =
            paired && pairs.length <= mostLetteredPairs && (isMarked || !gone.includes(vertex));
          return {
            colour: isMarked ? playerColour(moverOf(fresh + marked.indexOf(vertex))) : undefined,
            tag: pair !== undefined && isTagged ? pairName(pair) : undefined,
          };
        },
      });
      return diagram(panel, "The graph and its mirror");
    },
  });

  const steps = [
    step(
      `${opening ? "What remains" : "The graph"} has a mirror: a symmetry that swaps its vertices in ${counted(pairs.length, "pair")}. No vertex is a neighbour of its own partner.`,
      firstOfSample,
      firstOfSample,
    ),
  ];
  if (opening)
    steps.unshift(step(`Player ${subject.mover} starts by taking vertex ${nameOf(opening)}.`, 1, 0, false));
  for (let index = firstOfSample; index + 1 < line.length; index += 2) {
    const [move, reply] = line.slice(index, index + 2).map(nameOf);
    const why =
      index === firstOfSample
        ? " The partner is still there, as it has a neighbour that was not touched."
        : "";
    const text = `If Player ${moverOf(index)} takes vertex ${move}, Player ${moverOf(index + 1)} takes its partner, vertex ${reply}, and the symmetry is back.${why}`;
    steps.push({ ...step(text, index + 2, index), isDetail: true });
  }
  const ending = `${sampleEnds ? "Nothing is left. In the same way" : "And so on:"} every move has an answer, so the side that answers makes the last move.`;
  steps.push(step(`${ending} ${subject.verdict}`, line.length, line.length));
  return { id: "mirror", title: "Mirror", steps };
}
