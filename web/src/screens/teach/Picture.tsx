import { Boards } from "../../boards/Boards.tsx";
import type { Line } from "../../solver/protocol.ts";
import { ask } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import type { Layout } from "../../state/game.ts";

/** A position's boards, with no moves or answers on them. */
export function Picture({ position, history, layouts }: Line & { layouts?: (Layout | null)[] }) {
  const { answer, refusal } = useAnswer(JSON.stringify([position, history]), () =>
    ask("describe", { position, history }),
  );
  return (
    <div class="position-picture">
      {answer && <Boards description={{ ...answer, moves: [] }} layouts={layouts} />}
      {refusal && <p class="error-text">{refusal.reason}</p>}
    </div>
  );
}
