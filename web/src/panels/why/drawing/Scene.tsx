import { useRef } from "preact/hooks";
import { Boards } from "../../../boards/Boards.tsx";
import type { Description, MoveView, Taking, Verdict } from "../../../solver/protocol.ts";
import { ask, refusalOf } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { tellRefusal } from "../../../state/notices.ts";
import type { Subject } from "../account.ts";

interface SceneProps {
  subject: Subject;
  /** From the position that is explained. */
  line: string[];
  /** The move to mark there. */
  shown?: MoveView;
  /** After that move, where it is not the subject's. */
  result?: Verdict;
  /** Whether what that move takes fades. */
  previews?: boolean;
  onPick?(move: string): void;
}

/** The board, some moves on from the position that is explained. */
export function Scene({ subject, line, shown, result = subject.result, previews, onPick }: SceneProps) {
  const { description, layouts } = subject;
  const request = { position: description.start, history: [...description.history, ...line] };
  const { answer } = useAnswer(JSON.stringify(request), () => ask("describe", request));
  // The last board stays until the next is there.
  const drawn = useRef<Description>(description);
  drawn.current = answer ?? drawn.current;

  async function pick(move: string | Taking) {
    const made =
      typeof move === "string" ? move : (await ask("describe", { ...request, taking: move })).history.at(-1);
    onPick?.(made ?? "");
  }

  const marked = answer && shown ? [shown] : [];
  const moves = new Map(
    marked.map((view) => [view.move, { ...result, move: view.move, position: "", words: view.words, view }]),
  );
  return (
    <Boards
      description={drawn.current}
      layouts={layouts}
      known={{ moves, parts: null }}
      pointed={answer && previews ? shown?.move : undefined}
      onMove={
        answer && onPick ? (move) => pick(move).catch((fault) => tellRefusal(refusalOf(fault))) : undefined
      }
    />
  );
}
