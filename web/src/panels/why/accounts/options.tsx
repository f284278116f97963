// The account that every solved position has: its value from the values of its moves.
import { boardMoves } from "../../../boards/board-moves.ts";
import { markOf, nimberText } from "../../../boards/marks.ts";
import type { Analysis } from "../../../solver/analyse.ts";
import type { MoveVerdict, Verdict } from "../../../solver/protocol.ts";
import { playerTag } from "../../../ui/PlayerChip.tsx";
import { counted, listed, shortened, spoken } from "../../../ui/words.ts";
import type { Account, Step, Subject } from "../account.ts";
import { caption, diagram, type Panel, textWidth } from "../drawing/panels.tsx";
import { decisionWords, distinctNimbers, endingWords, moveWords, wishesOf } from "../words.ts";
import { methodWords } from "./methods.ts";

interface Branch {
  title: string;
  colour?: string;
  moves: string[];
  isChosen?: boolean;
}

const [mostBranches, branchHeight] = [6, 68];

function resultOf(verdict: Verdict): string {
  if (verdict.chances) return `Chances ${verdict.chances.join(", ")}`;
  return verdict.outcome === "draw" ? "Draw" : markOf(verdict, 0).words;
}

type NamedMove = MoveVerdict & { words: string };

function branchesBy(moves: NamedMove[], titleOf: (move: MoveVerdict) => string): Branch[] {
  const branches = new Map<string, Branch>();
  for (const move of moves) {
    const title = titleOf(move);
    const { kind, colour } = markOf(move, 0);
    const branch = branches.get(title) ?? { title, colour: kind === "open" ? undefined : colour, moves: [] };
    branch.moves.push(move.words);
    branches.set(title, branch);
  }
  return [...branches.values()];
}

/** The position on the left, and its moves on the right, gathered by where they lead. */
function fanPanel(root: string, all: Branch[]): Panel {
  const branches = all.filter(({ isChosen }, index) => isChosen || index < mostBranches);
  const lines = branches.map(({ title, moves }) => [
    shortened(title, 34),
    `${shortened(moves[0] ?? "", 40)}${moves.length > 1 ? `, or ${moves.length - 1} more` : ""}`,
  ]);
  const rootWidth = textWidth(root, 17) + 16;
  const left = rootWidth + 50;
  const boxWidth =
    Math.max(...lines.map(([a = "", b = ""]) => Math.max(textWidth(a, 19), textWidth(b, 15)))) + 24;
  const height = branches.length * branchHeight;
  const content = (
    <>
      {branches.map(({ colour, isChosen }, index) => {
        const y = (index + 0.5) * branchHeight;
        return (
          <g key={index} class={isChosen ? "current" : ""}>
            <g class={isChosen ? "arc chosen" : "arc"}>
              <path
                class="shaft"
                d={`M${rootWidth} ${height / 2}c24 0 16 ${y - height / 2} 40 ${y - height / 2}`}
              />
              <path class="tip" d={`M${left} ${y}l-11 6v-12z`} />
            </g>
            <rect class="box" x={left} y={y - 29} width={boxWidth} height={58} rx={8} />
            <text
              class="strong"
              style={{ fill: colour }}
              x={left + 12}
              y={y - 11}
              text-anchor="start"
              font-size={19}
            >
              {lines[index]?.[0]}
            </text>
            <text x={left + 12} y={y + 13} text-anchor="start" font-size={15}>
              {lines[index]?.[1]}
            </text>
          </g>
        );
      })}
      <rect class="box" y={height / 2 - 20} width={rootWidth} height={40} rx={8} />
      <text x={rootWidth / 2} y={height / 2} font-size={17}>
        {root}
      </text>
      {all.length > branches.length && (
        <text class="muted" x={left + 12} y={height + 10} text-anchor="start" font-size={15}>
          and {counted(all.length - branches.length, "other value")}
        </text>
      )}
    </>
  );
  return { width: left + boxWidth, height: height + (all.length > branches.length ? 20 : 0), content };
}

function mexStep(moves: NamedMove[], nimber: string | null, root: string): Step[] {
  if (nimber === null || moves.some((move) => move.nimber === null)) return [];
  const reached = distinctNimbers(moves.map((move) => move.nimber)).map(String);
  const sorted = moves.toSorted((a, b) => reached.indexOf(a.nimber ?? "") - reached.indexOf(b.nimber ?? ""));
  const branches = branchesBy(sorted, (move) => nimberText(move.nimber ?? ""));
  const text = `The moves lead to the nimbers ${listed(reached.map(nimberText), 12)}. The least number missing is ${nimber}, so this position is ∗${nimber}.`;
  return [{ text, figure: () => diagram(fanPanel(root, branches), "The nimber that each move leads to") }];
}

export function optionsAccount({ description, mover, verdict }: Subject, known: Analysis): Account {
  const { rules, over, allMoves } = description;
  const { solution } = known;
  const account = (...steps: Step[]): Account => ({ id: "options", title: "From the moves", steps });
  const plain = (text: string, headline: string): Step => ({
    text,
    figure: () => diagram(caption(headline, 320), headline),
  });
  if (!solution || over) return account(plain(`${endingWords(rules)} ${verdict}`, "Game over"));

  const moves = boardMoves(description, known.moves).flatMap(({ verdict, words }) =>
    verdict ? { ...verdict, words } : [],
  );
  const result = resultOf(solution);
  const grounds = `${methodWords(description, solution.method)} ${verdict}`;
  if (moves.length === 0) return account(plain(grounds, result));

  const root = playerTag(mover);
  const branches = branchesBy(moves, resultOf);
  const fan = (text: string, chosen?: string): Step => ({
    text,
    figure() {
      const marked = branches.map((branch) => ({ ...branch, isChosen: branch.title === chosen }));
      return diagram(fanPanel(root, marked), "Where each move leads");
    },
  });
  const preference = wishesOf(rules, mover).indexOf(solution.winner ?? 0);
  const decision = decisionWords(rules, { mover, result: solution, options: moves, preference });
  const equals = rules.random === mover ? [] : moves.filter((move) => resultOf(move) === result);
  const [best] = equals;
  const named = best && branches.length > 1 ? moveWords(best, equals.length) : "";
  if (allMoves && moves.length === description.moves.length) {
    return account(
      fan(
        `Player ${mover} has ${counted(moves.length, "move")}. Each leads to a position that has been solved.`,
      ),
      ...mexStep(moves, solution.nimber, root),
      fan(`${decision}${named} ${verdict}`, rules.random === mover ? undefined : result),
    );
  }
  // With only some of the moves in hand, they prove no more than that the mover gets their first wish.
  const getsFirstWish = rules.sides.length > 0 ? markOf(solution, mover).kind === "win" : preference === 0;
  const isProved =
    getsFirstWish && rules.model !== "random" && branches.some(({ title }) => title === result);
  return account(
    fan(`Not every move of Player ${mover} is worked out, only ${counted(moves.length, "move")}.`),
    isProved
      ? fan(
          `One move that gives Player ${mover} the result they want most is enough${best ? `: ${spoken(best)}` : ""}. ${verdict}`,
          result,
        )
      : fan(grounds),
  );
}
