// A win played out on the board: the winning move, and then the reply to whatever the reader picks.
import { useRef } from "preact/hooks";
import { Boards } from "../../../boards/Boards.tsx";
import { markOf } from "../../../boards/marks.ts";
import type { Description, Dialogue, Taking, Utterance } from "../../../solver/protocol.ts";
import { ask, refusalOf } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { startsWith } from "../../../state/game.ts";
import { tellRefusal } from "../../../state/notices.ts";
import { dispatch } from "../../../state/store.ts";
import { spoken } from "../../../ui/words.ts";
import type { Account, Step, Subject } from "../account.ts";
import { endingWords } from "../words.ts";

interface SceneProps {
  subject: Subject;
  /** From the position that is explained. */
  line: string[];
  /** The winner's move from there. */
  shown?: Utterance;
  mayPick?: boolean;
}

function Scene({ subject: { description, layouts, result }, line, shown, mayPick }: SceneProps) {
  const request = { position: description.start, history: [...description.history, ...line] };
  const { answer } = useAnswer(JSON.stringify(request), () => ask("describe", request));
  // The last board stays until the next is there.
  const drawn = useRef<Description>(description);
  drawn.current = answer ?? drawn.current;

  async function pick(move: string | Taking) {
    const made =
      typeof move === "string" ? move : (await ask("describe", { ...request, taking: move })).history.at(-1);
    const picked = [...line, made ?? ""];
    dispatch({ type: "explained", why: { reading: { account: "dialogue", step: picked.length, picked } } });
  }

  const marked =
    answer && shown
      ? [
          [
            shown.move,
            { ...result, move: shown.move, position: "", words: shown.words, view: shown },
          ] as const,
        ]
      : [];
  return (
    <Boards
      description={drawn.current}
      layouts={layouts}
      known={{ moves: new Map(marked), parts: null }}
      pointed={answer && shown?.move}
      onMove={
        answer && mayPick ? (move) => pick(move).catch((fault) => tellRefusal(refusalOf(fault))) : undefined
      }
    />
  );
}

export function dialogueAccount(subject: Subject, { moves, ends }: Dialogue, picked: string[]): Account {
  const account = (steps: Step[]): Account => ({ id: "dialogue", title: "Move by move", steps });
  const line = moves.map(({ move }) => move);
  if (!startsWith(line, picked)) {
    const waiting = {
      text: "Working out the reply…",
      figure: () => <Scene subject={subject} line={picked} />,
    };
    return account([...picked.map(() => waiting), waiting]);
  }
  const isWinners = ({ mover }: Utterance) => markOf(subject.result, mover).kind === "win";
  const after = (count: number) => {
    const last = moves[count - 1];
    return last && !isWinners(last) ? `Player ${last.mover} tries “${spoken(last)}”. ` : "";
  };
  const steps = moves.map((move, count): Step => {
    const [who, scene] = [`Player ${move.mover}`, { subject, line: line.slice(0, count) }];
    if (!isWinners(move)) {
      return {
        text: `${after(count)}${count === 0 ? "Every" : "Now every"} move of ${who} loses. Pick any one on this board to see the reply, or step on to try “${spoken(move)}”.`,
        figure: () => <Scene {...scene} mayPick />,
      };
    }
    const role =
      count === 0
        ? "has a winning move"
        : after(count)
          ? "has a reply that keeps the win"
          : "moves on, and keeps the win";
    return {
      text: `${after(count)}${who} ${role}: ${spoken(move)}.`,
      figure: () => <Scene {...scene} shown={move} />,
    };
  });
  const ending = ends ? endingWords(subject.description.rules) : "And so on: every move has a reply.";
  const last = {
    text: `${after(moves.length)}${ending} ${subject.verdict}`,
    figure: () => <Scene subject={subject} line={line} />,
  };
  return account([...steps, last]);
}
