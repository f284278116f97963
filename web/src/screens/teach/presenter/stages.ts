import { analysis } from "../../../answers/analysis.ts";
import { markOf } from "../../../boards/marks.ts";
import { mostCounters } from "../../../boards/rows/pile-layout.ts";
import { description } from "../../../state/changes.ts";
import { Reveal } from "../../../state/reveal.ts";

/** Whether a class would see more for revealing this stage. What is found later comes with the next stage. */
export function stageAdds(stage: number): boolean {
  const { solution, moves } = analysis.value;
  if (!solution || !description.value || stage === Reveal.winner) return true;
  const { rules, terms, upcoming } = description.value;
  if (stage === Reveal.value) {
    const { nimber, genus, chances, payoffs, ranking } = solution;
    return [nimber, genus, solution.class, chances, payoffs, rules.players > 2 && ranking].some(Boolean);
  }
  // A pile that is too large to draw shows only a winning move.
  const hasPieces = terms.some(
    ({ rows }) => !rows || rows.sizes.map(BigInt).some((size) => size > 0 && size <= mostCounters),
  );
  return [...moves.values()].some((move) => hasPieces || markOf(move, upcoming[0] ?? 1).kind === "win");
}
