// One pile, by the row of sizes from 0 up: each is N or P, and in normal play has a nimber.
import { nimberText } from "../../../boards/marks.ts";
import type { PileEntry, PileValue } from "../../../solver/protocol.ts";
import { listed, spoken } from "../../../ui/words.ts";
import type { Account, Step, Subject } from "../account.ts";
import { diagram, type Panel, textWidth } from "../drawing/panels.tsx";
import { enlarged, isUpright } from "../room.ts";
import { distinctNimbers } from "../words.ts";

/** So many sizes get a step each, before the rest are filled in at once. */
const workedSizes = 5;
const [lineHeight, labelWidth, fontSize] = [28, 62, 18];

const sizeOf = ({ piles }: PileValue) => piles.join(" + ");
const letterOf = ({ moverWins }: PileValue) => (moverWins ? "N" : "P");

/** The first `filled` sizes have their values. */
function rowPanel(row: PileEntry[], filled: number, current?: PileEntry): Panel {
  const hasNimbers = row[0]?.nimber !== null;
  const heads = hasNimbers ? ["size", "mex", "N or P"] : ["size", "N or P"];
  const perLine = enlarged.value && !isUpright.value ? 18 : 8;
  const blockHeight = heads.length * lineHeight + 16;
  const reached = new Set(current?.options?.flatMap(({ piles }) => piles));
  let [x, y, width] = [labelWidth, 0, 0];
  const cells = row.map((entry, index) => {
    const isAfterGap = sizeOf(entry) !== String(index);
    const texts = [
      `${isAfterGap ? "… " : ""}${sizeOf(entry)}`,
      ...(hasNimbers ? [nimberText(entry.nimber ?? "")] : []),
      letterOf(entry),
    ];
    const cellWidth = Math.max(38, ...texts.map((text) => textWidth(text, fontSize) + 4));
    if (x > labelWidth && x + cellWidth > labelWidth + perLine * 38) [x, y] = [labelWidth, y + blockHeight];
    const place = `translate(${x} ${y})`;
    x += cellWidth;
    width = Math.max(width, x);
    const look = entry === current ? "band" : reached.has(sizeOf(entry)) ? "outline" : "";
    return (
      <g key={index} class="row-cell" transform={place} font-size={fontSize}>
        {look && <rect class={look} x={1} width={cellWidth - 2} height={heads.length * lineHeight} rx={6} />}
        {texts.slice(0, index < filled ? undefined : 1).map((text, line) => (
          <text
            key={line}
            class={line === 0 ? "muted" : entry.moverWins ? "" : "strong"}
            x={cellWidth / 2}
            y={(line + 0.5) * lineHeight}
          >
            {text}
          </text>
        ))}
      </g>
    );
  });
  const labels = Array.from({ length: y / blockHeight + 1 }, (_, block) => (
    <g key={block} transform={`translate(0 ${block * blockHeight})`} font-size={16}>
      <path class="rule" d={`M0 ${lineHeight}H${width}`} />
      {heads.map((head, line) => (
        <text key={head} class="muted" y={(line + 0.5) * lineHeight} text-anchor="start">
          {head}
        </text>
      ))}
    </g>
  ));
  return { width, height: y + blockHeight - 16, content: [cells, labels] };
}

function reasonFor(entry: PileEntry): string {
  const { options, nimber, winning } = entry;
  const [pile, letter] = [`A pile of ${sizeOf(entry)}`, letterOf(entry)];
  const value = nimber === null ? letter : `${nimberText(nimber)}, and ${letter}`;
  if (!options) return `${pile} has too many moves to list. By the same rule it is ${value}.`;
  if (options.length === 0)
    return `${pile} has no move. ${nimber === null ? "In misère play whoever moved last has lost" : "Whoever moved last has won"}, so it is ${value}.`;
  const moves = `${pile} can become ${listed(options.map(sizeOf), 6, "disjunction")}.`;
  const article = options.filter(({ moverWins }) => !moverWins).length > 1 ? "A" : "The";
  const move = winning ? ` ${article} winning move is to ${spoken({ words: winning })}.` : "";
  if (nimber === null)
    return `${moves} ${winning ? "That includes a P" : "Those are all N"}, so it is ${letter}.${move}`;
  const nimbers = distinctNimbers(options.map((option) => option.nimber)).map((each) =>
    nimberText(String(each)),
  );
  const splits = options.some(({ piles }) => piles.length > 1) ? ", two piles adding by XOR" : "";
  return `${moves} That gives ${listed(nimbers, 8)}${splits}. The least number missing is ${nimber}, so it is ${value}.${move}`;
}

export function rowAccount({ description, verdict }: Subject, row: PileEntry[]): Account {
  const step = (text: string, filled: number, current?: PileEntry): Step => ({
    text,
    figure: () => diagram(rowPanel(row, filled, current), "The value of each size of pile"),
  });
  const mex = description.rules.nimbers
    ? " Its nimber is the mex of its options: the least number that none of them has."
    : "";
  const smaller = row.slice(0, -1);
  const rest =
    smaller.length > workedSizes
      ? [{ ...step("The same rule fills in the row, from left to right.", smaller.length), isDetail: true }]
      : [];
  const steps = [
    step(
      `Work up from the empty pile. A size is N if the next player wins it, and P if the previous one does.${mex}`,
      0,
    ),
    ...smaller
      .slice(0, workedSizes)
      .map((entry, index) => ({ ...step(reasonFor(entry), index + 1, entry), isDetail: true })),
    ...rest,
    ...row.slice(-1).map((entry) => step(`${reasonFor(entry)} ${verdict}`, row.length, entry)),
  ];
  return { id: "row", title: "Row of sizes", steps };
}
