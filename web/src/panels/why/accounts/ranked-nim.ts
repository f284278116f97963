// Nim for three or more players: the fewest moves to a position that its maker wins.

import type { Columns } from "../../../solver/protocol.ts";
import { counted, listed } from "../../../ui/words.ts";
import type { Subject } from "../account.ts";
import type { ColumnsDress } from "../drawing/columns-panel.tsx";

export type Line = [text: string, dress: ColumnsDress];

const nth = ({ description: { rules } }: Subject, moves: number) =>
  `Player ${rules.cycle.at((rules.turn + moves - 2) % rules.cycle.length)}`;

function lowerings({ descent }: Columns, names: string[]): string {
  return listed(descent.map(({ row, to }) => `${names[row]} to ${to}`));
}

/** Why nobody does better by leaving the shortest way. */
function race(subject: Subject, distance: number, goal: string): string {
  const winner = nth(subject, distance);
  if (distance === 1) return `So ${winner} ${goal} at once.`;
  const helpers =
    distance === 2
      ? `${nth(subject, 1)} cannot win, and likes ${winner} best of the rest.`
      : `Those before ${winner} cannot win, and like ${winner} best of the rest.`;
  return `${helpers} So each makes one of these moves, and ${winner} ${goal}.`;
}

function balance(subject: Subject, columns: Columns, names: string[]): Line[] {
  const { modulus, distance, large } = columns;
  const ending = subject.description.rules.misere
    ? ` With ${large} piles above 1, at least one for each player, misère play is no different.`
    : "";
  const rule: Line = [
    `Count the 1s in each column, modulo ${modulus}. If every count is 0 the piles are balanced, and whoever leaves them so can go on to win.${ending}`,
    { summed: true },
  ];
  if (distance === undefined)
    return [
      rule,
      ["These are not balanced. The fewest piles that would mend that are out of reach.", { summed: true }],
    ];
  if (distance === 0) {
    const text = `These are balanced. Fewer than ${modulus} moves can never balance them again, so ${nth(subject, 0)} is the first who can. ${subject.verdict}`;
    return [rule, [text, { summed: true }]];
  }
  const fewest = distance === 1 ? "One pile is enough" : `That takes ${distance} piles, and no fewer will do`;
  return [
    rule,
    [
      `These are not balanced, so some must be lowered. ${fewest}: ${lowerings(columns, names)}.`,
      { summed: true, descent: "marked" },
    ],
    [
      `Now every count is 0. ${race(subject, distance, "moves into balance")} ${subject.verdict}`,
      { summed: true, descent: "made" },
    ],
  ];
}

function singles(subject: Subject, columns: Columns, names: string[]): Line[] {
  const { modulus, distance = 0, large, descent } = columns;
  const rule: Line = [
    `Fewer than ${modulus} piles are above 1, so play comes down to single counters. Whoever leaves only those wins if their number is one less than a multiple of ${modulus}: the turn comes back just as they run out.`,
    { decimal: true },
  ];
  if (distance === 0) {
    const text =
      subject.description.rules.turn === 1
        ? `There is such a number from the start, so they run out just as the turn comes to ${nth(subject, 0)}.`
        : `${nth(subject, 0)} has left such a number.`;
    return [rule, [`${text} ${subject.verdict}`, { decimal: true }]];
  }
  const need = large > 0 ? "Each pile above 1 takes a move. " : "";
  const runsOut = descent.length < distance;
  return [
    rule,
    [
      `${need}The shortest way ${runsOut ? "is to end the game, in" : "there has"} ${counted(descent.length, "move")}: ${lowerings(columns, names)}.`,
      { decimal: true, descent: "marked" },
    ],
    [
      `${race(subject, distance, runsOut ? "is left without a move" : "leaves such a number")} ${subject.verdict}`,
      { decimal: true, descent: "made" },
    ],
  ];
}

export function rankedLines(subject: Subject, columns: Columns, names: string[]): Line[] {
  return (columns.reading === "singles" ? singles : balance)(subject, columns, names);
}
