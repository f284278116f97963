// What a verdict rests on, for a position whose moves are too many or too hard to list.
import type { Description } from "../../../solver/protocol.ts";

const nimbersAddUp = "Each part's nimber is known, and the player to move loses exactly when their XOR is 0.";
const periodic = `The nimbers of single piles were worked out in turn, and a period was used only once proved. ${nimbersAddUp}`;

const methods: Record<string, string> = {
  formula: "A proved formula for this game gives the result without a search.",
  "nim-formula": "A proved formula for Nim under these rules gives the result from the sizes of the piles.",
  labelling: "Every vertex of the graph was labelled, working back from the terminal vertices.",
  retrograde: "Every position that play can reach was labelled, working back from the endings.",
  mirror: "A symmetry pairs the vertices off, so that the winner can answer each move with its mirror image.",
  "heap-sequence": periodic,
  "pile-period": "The results for one pile were worked out in turn, until they were proved to repeat.",
  "rule-table":
    "The rule was applied to every state that could matter, and each got its value from its options.",
  pattern:
    "A theorem for all sizes names the winner from the digits of the numbers. Two facts prove it: play always ends, and in every state it names the winner that the mover would choose among the options.",
  sums: nimbersAddUp,
  quotient:
    "Each pile has an element of this game's misère quotient, which was worked out and verified. Their product tells the winner.",
  "misere-sums":
    "An exact search followed every line that could matter, with the small parts in their simplest misère forms.",
  "multipartite-period":
    "The results were proved to repeat as a part grows, so this graph plays like a small one with as many parts.",
};

export function methodWords({ terms }: Description, method: string | null): string {
  const formula = method === "formula" && terms.length === 1 && terms[0]?.formula;
  return formula || methods[method ?? ""] || "An exact search followed every line of play that could matter.";
}
