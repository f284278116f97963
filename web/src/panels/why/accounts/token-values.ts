// Tokens on a digraph by generalised Sprague-Grundy values, which may be infinite where play can loop.

import { nimberText } from "../../../boards/marks.ts";
import type { TokenValues } from "../../../solver/protocol.ts";
import { listed, shortened, spoken } from "../../../ui/words.ts";
import { type Account, placedGraph, type Step, type Subject } from "../account.ts";
import { graphPanel } from "../drawing/graph-panel.tsx";
import { above, caption, diagram } from "../drawing/panels.tsx";

type Value = TokenValues["vertices"][number];

function valueText({ finite, options }: Value): string {
  return finite === null
    ? `∞${options.length > 0 ? `{${shortened(options.join(","), 9)}}` : ""}`
    : nimberText(String(finite));
}

function conclusion({ mover }: Subject, values: TokenValues, infinite: Value[]): string {
  const { prospect, move, finiteSum } = values;
  const by = move ? `: ${spoken(move)}` : "";
  if (infinite.length > 1) return "Two tokens have infinite values, and no one move makes both finite.";
  if (infinite.length === 1) {
    return prospect === "win"
      ? `The finite values make ${finiteSum}, and the infinite token can move to a ${finiteSum}. So Player ${mover} makes the XOR 0${by}.`
      : `The finite values make ${finiteSum}, but the infinite token has no move to a ${finiteSum}. So Player ${mover} cannot make the XOR 0, and can keep it infinite.`;
  }
  return prospect === "win"
    ? `The XOR is not 0, and Player ${mover} makes it 0${by}.`
    : `The XOR is 0. Whatever Player ${mover} does, the opponent can bring it back to 0, nearer to the end.`;
}

export function tokenValuesAccount(subject: Subject, values: TokenValues): Account | undefined {
  const placed = placedGraph(subject, values.term);
  if (!placed) return undefined;
  const { vertices, rest, finiteSum, move } = values;
  const tokens = subject.description.terms[values.term]?.graph?.marked ?? [];
  const having = (finite: number | null) =>
    vertices.flatMap((value, v) => (value.finite === finite ? [v] : []));
  const named = (some: number[]) => listed(some.map((v) => shortened(placed.graph.names[v] ?? "", 20)));
  const levels = Math.max(-1, ...vertices.map(({ finite }) => finite ?? -1)) + 1;
  const endless = having(null);

  const step = (text: string, level: number, marked: number[], footer = "", arc?: string): Step => ({
    text,
    figure() {
      const graph = graphPanel(placed, {
        tokens,
        edge: (from, to) => (`${from},${to}` === arc ? "decisive" : ""),
        vertex(vertex) {
          const value = vertices[vertex];
          const isKnown = value && (value.finite ?? levels) <= level;
          return {
            look: marked.includes(vertex) ? "fresh" : "",
            tag: isKnown ? valueText(value) : undefined,
          };
        },
      });
      const width = Math.max(graph.width, 440);
      return diagram(above(graph, caption(footer, width)), "The Sprague-Grundy value of each vertex");
    },
  });

  const proviso =
    endless.length > 0
      ? " With cycles, each move to a larger or infinite value must have a move back to it."
      : "";
  const steps = [
    step(
      `In normal play each token is a game of its own. A vertex's value is the least that none of its arcs leads to.${proviso}`,
      -1,
      [],
    ),
  ];
  for (let level = 0; level < levels; level++) {
    const reason =
      level === 0
        ? "No arc leads from there to a 0, and every move can be answered by one to a 0."
        : `Arcs lead from there to every smaller value, but not to a ${level}.`;
    const text = `Value ${level}: ${named(having(level))}. ${reason}`;
    steps.push({ ...step(text, level, having(level)), isDetail: true });
  }
  if (endless.length > 0) {
    const text = `No number fits ${named(endless)}: the value is ∞. Beside it, in braces, stand any finite values that are one move away.`;
    steps.push(step(text, levels, endless));
  }
  const under = tokens.flatMap((token) => vertices[token] ?? []);
  const infinite = under.filter(({ finite }) => finite === null);
  const summands = [...under.map(valueText), ...(rest === null ? [] : [nimberText(rest)])];
  const total = infinite.length === 0 && summands.length > 1 ? ` = ${nimberText(finiteSum)}` : "";
  const footer = `${shortened(summands.join(" ⊕ "), 48)}${total}`;
  const others = rest === null ? "" : `, and the nimber of the other games, ${rest}`;
  const arc = move?.term === values.term ? move.vertices.join() : undefined;
  steps.push(
    step(`Take the XOR of the values under the tokens${others}.`, levels, tokens, footer),
    step(`${conclusion(subject, values, infinite)} ${subject.verdict}`, levels, tokens, footer, arc),
  );
  return { id: "token-values", title: "Sprague-Grundy values", steps };
}
