// A win played out on the board: the winning move, and then the reply to whatever the reader picks.
import { markOf } from "../../../boards/marks.ts";
import type { Dialogue, Utterance } from "../../../solver/protocol.ts";
import { startsWith } from "../../../state/game.ts";
import { dispatch } from "../../../state/store.ts";
import { spoken } from "../../../ui/words.ts";
import type { Account, Step, Subject } from "../account.ts";
import { Scene } from "../drawing/Scene.tsx";
import { endingWords } from "../words.ts";

function read(picked: string[]): void {
  dispatch({ type: "explained", why: { reading: { account: "dialogue", step: picked.length, picked } } });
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
        figure: () => <Scene {...scene} onPick={(made) => read([...scene.line, made])} />,
        isDetail: true,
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
      figure: () => <Scene {...scene} shown={move} previews />,
      isDetail: true,
    };
  });
  const ending = ends ? endingWords(subject.description.rules) : "And so on: every move has a reply.";
  const last = {
    text: `${after(moves.length)}${ending} ${subject.verdict}`,
    figure: () => <Scene subject={subject} line={line} />,
  };
  return account([...steps, last]);
}
