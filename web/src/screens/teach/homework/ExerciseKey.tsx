import { markOf, nimberText, resultWords } from "../../../boards/marks.ts";
import type { MoveView } from "../../../solver/protocol.ts";
import { ask, search } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { spoken } from "../../../ui/words.ts";

/** A move and its mirror image are one move to the solver, but a student may give either. They are listed by place. */
function waysToMake(moves: MoveView[]): MoveView[] {
  const placeOf = ({ stretches: [first] }: MoveView) => ({
    row: first?.row ?? 0,
    from: Number(first?.from ?? 0),
  });
  return moves
    .flatMap((move) => (move.mirror ? [move, { ...move, ...move.mirror }] : move))
    .sort((a, b) => a.term - b.term || placeOf(a).row - placeOf(b).row || placeOf(a).from - placeOf(b).from);
}

async function keyFor(position: string, signal: AbortSignal) {
  const description = await ask("describe", { position });
  const [mover = 1] = description.upcoming;
  const solution = await search("analyse", { position, moves: true }, { signal, patience: 20 });
  const winning = solution.moves?.filter((move) => markOf(move, mover).kind === "win") ?? [];
  const views = new Map([...description.moves, ...solution.views].map((view) => [view.move, view]));
  return {
    words: resultWords(solution),
    solution,
    winning: waysToMake(winning.flatMap(({ move }) => views.get(move) ?? [])),
  };
}

export function ExerciseKey({ position }: { position: string }) {
  const { answer, refusal } = useAnswer(position, (signal) => keyFor(position, signal));
  if (!answer) return <p aria-busy={!refusal}>{refusal?.reason ?? "Solving…"}</p>;
  const { words, solution, winning } = answer;
  const isCut = solution.incomplete.includes("moves");
  const unsure = isCut ? "The moves are out of reach." : "There is no winning move.";
  return (
    <p>
      <strong>{words || "Unknown"}.</strong>{" "}
      {solution.nimber !== null && `The nimber is ${nimberText(solution.nimber)}. `}
      {winning.length === 0 ? unsure : `Winning ${winning.length === 1 ? "move" : "moves"}: `}
      {winning.map(spoken).join("; ")}
      {winning.length > 0 && (isCut ? ". Others may win too: not all of the moves were within reach." : ".")}
    </p>
  );
}
