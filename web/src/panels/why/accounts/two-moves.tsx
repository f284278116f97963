// The compensation order, two moves deep: Player 2's reply to each opening.

import type { Opening } from "../../../solver/protocol.ts";
import { playerColour } from "../../../ui/PlayerChip.tsx";
import { counted, shortened, spoken } from "../../../ui/words.ts";
import { type Account, placedGraph, type Subject } from "../account.ts";
import { fitted, graphPanel } from "../drawing/graph-panel.tsx";
import { beside, diagram, type Panel, textWidth } from "../drawing/panels.tsx";

const [rowHeight, fontSize, mostRows] = [32, 19, 12];

function cellsOf({ opening, reply, ends }: Opening): string[] {
  const left = reply ? (ends ? "no move" : "N") : ends ? "no move" : "only P";
  return [
    shortened(opening.words, 36),
    shortened(reply?.words ?? "none", 36),
    left,
    reply ? "P2 wins" : "P1 wins",
  ];
}

/** The rows up to `answered` are filled in. A long table shows the page that holds the current row. */
function tablePanel(openings: Opening[], answered: number, current?: number): Panel {
  const heads = ["opening", "reply", "leaves", ""];
  const rows = openings.map(cellsOf);
  const widths = heads.map(
    (head, column) =>
      Math.max(...[head, ...rows.map((row) => row[column] ?? "")].map((t) => textWidth(t, fontSize))) + 14,
  );
  const x = (column: number) => widths.slice(0, column).reduce((sum, width) => sum + width, 10);
  const first = Math.floor((current ?? 0) / mostRows) * mostRows;
  const page = rows.slice(first, first + mostRows);
  const y = (row: number) => (row + 1.6) * rowHeight;
  const isPaged = rows.length > mostRows;
  const content = (
    <g font-size={fontSize}>
      {current !== undefined && (
        <rect class="band" y={y(current - first) - rowHeight / 2} width={x(4)} height={rowHeight} rx={7} />
      )}
      {heads.map((head, column) => (
        <text key={head} class="muted" x={x(column)} y={rowHeight / 2} text-anchor="start">
          {head}
        </text>
      ))}
      <path class="rule" d={`M0 ${rowHeight}h${x(4)}`} />
      {page.map((cells, row) => {
        const colours = [1, 2, 0, openings[first + row]?.reply ? 2 : 1];
        return cells.slice(0, first + row < answered ? 4 : 1).map((cell, column) => (
          <text
            key={`${row} ${column}`}
            class={column === 2 ? "" : "strong"}
            style={{ fill: colours[column] ? playerColour(colours[column]) : undefined }}
            x={x(column)}
            y={y(row)}
            text-anchor="start"
          >
            {cell}
          </text>
        ));
      })}
      {isPaged && (
        <text class="muted" x={x(0)} y={y(mostRows)} text-anchor="start" font-size={16}>
          openings {first + 1} to {first + page.length} of {rows.length}
        </text>
      )}
    </g>
  );
  return { width: x(4), height: y(isPaged ? mostRows + 0.5 : rows.length - 0.5), content };
}

function reasonOf({ opening, reply, ends }: Opening): string {
  const start = `Say that Player 1 opens with “${spoken(opening)}”.`;
  if (!reply) {
    return ends
      ? `${start} That ends the game at once, so it wins.`
      : `${start} Every reply leaves a P-position that is not over. Player 2 must move again from it, and loses.`;
  }
  const answer = `${start} Player 2 replies “${spoken(reply)}”.`;
  return ends
    ? `${answer} That ends the game, and wins.`
    : `${answer} That leaves an N-position with Player 2 to move again, which wins.`;
}

export function twoMovesAccount(subject: Subject, openings: Opening[]): Account {
  const placed =
    subject.description.terms.length === 1 &&
    Boolean(openings[0]?.opening.removes.length) &&
    placedGraph(subject);

  function figure(answered: number, current?: number) {
    const table = tablePanel(openings, answered, current);
    if (!placed) return diagram(table, "The reply to each opening");
    const entry = openings[current ?? -1];
    const moves = [entry?.opening, entry?.reply];
    const graph = graphPanel(placed, {
      gone: moves.flatMap((move) => move?.removes ?? []),
      vertex(vertex) {
        const player = moves.findIndex((move) => move?.vertices.includes(vertex)) + 1;
        return player > 0 ? { colour: playerColour(player), tag: player === 1 ? "1st" : "2nd" } : {};
      },
    });
    return diagram(beside(fitted(graph), table), "The reply to each opening");
  }

  const winning = openings.filter(({ reply }) => !reply);
  const conclusion =
    winning[0] === undefined
      ? `Player 2 has a reply to ${openings.length === 1 ? "the only opening" : `all ${counted(openings.length, "opening")}`}.`
      : `Player 2 has no good reply to “${spoken(winning[0].opening)}”${winning.length > 1 ? `, nor to ${counted(winning.length - 1, "other opening")}` : ""}.`;
  const steps = [
    {
      text: "The turns go 1, 2, 2, and then alternate. So two moves settle it (Theorem 3.2): Player 2 wins if each opening has a reply that ends the game or leaves an N-position.",
      figure: () => figure(0),
    },
    ...openings.map((opening, index) => ({
      text: reasonOf(opening),
      figure: () => figure(index + 1, index),
      isDetail: true,
    })),
    {
      text: `${conclusion} ${subject.verdict}`,
      figure: () => figure(openings.length, winning[0] && openings.indexOf(winning[0])),
    },
  ];
  return { id: "two-moves", title: "Two moves deep", steps };
}
