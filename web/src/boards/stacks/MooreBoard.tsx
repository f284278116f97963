// Moore's Nim: a move is put together pile by pile, and then made.
import { useState } from "preact/hooks";
import { Badge } from "../Badge.tsx";
import { markOf } from "../marks.ts";
import { pressable } from "../pressable.ts";
import type { BoardProps } from "../registry.ts";
import { type Spot, useSpots } from "../use-spots.ts";
import { Stacks } from "./Stacks.tsx";

/** What each chosen pile is to be left with, in the order of choosing. */
type Choice = [pile: number, left: number][];

const pairsOf = (at: number[]): Choice =>
  at.flatMap((pile, index): Choice => (index % 2 ? [] : [[pile, at[index + 1] ?? 0]]));

export function MooreBoard(props: BoardProps) {
  const { term, moves, mover, editing, onMove } = props;
  const { spot, previewed } = useSpots(props);
  const [draft, setDraft] = useState<{ on: string; choice: Choice }>();
  const choice = draft?.on === term.text && !editing ? draft.choice : [];
  const k = Number(term.settings.k);
  const textOf = (changes: Choice) =>
    changes
      .toSorted(([a], [b]) => a - b)
      .map(([pile, left]) => `${pile + 1}:${term.piles[pile]}>${left}`)
      .join(",");
  const winning = moves
    .filter(({ verdict }) => markOf(verdict, mover).kind === "win")
    .map((move) => ({ move, changes: pairsOf(move.at.map(Number)).map(String) }));

  /** A coin wears the mark of the best move that it and the choices so far can be part of. */
  function spotAt(pile: number, place: number): Spot {
    const others = choice.filter(([chosen]) => chosen !== pile);
    const widened: Choice = [...others.slice(Math.max(0, others.length + 1 - k)), [pile, place]];
    const win = winning.find(({ changes }) => widened.every((change) => changes.includes(String(change))));
    const mark = win ? markOf(win.move.verdict, mover) : spot(textOf(widened), [], "").mark;
    const chosen = choice.some(([other, left]) => other === pile && left === place);
    const label = `${chosen ? "Put back" : "Choose"} ${Number(term.piles[pile]) - place} of pile ${pile + 1}${win ? ": part of a winning move" : ""}`;
    const choose = () => setDraft({ on: term.text, choice: chosen ? others : widened });
    return {
      mark,
      handlers: {
        style: { "--mark": mark.colour },
        ...pressable(label, onMove && !editing ? choose : undefined),
      },
    };
  }

  function footer(x: number, y: number) {
    if (choice.length === 0) {
      return (
        onMove &&
        !editing && (
          <text class="caption" x={x} y={y} font-size={16}>
            Choose coins from up to {term.settings.k} {k === 1 ? "pile" : "piles"}
          </text>
        )
      );
    }
    const take = spot(textOf(choice), choice.flat(), "Take the chosen coins");
    return (
      <g class="confirm" {...take.handlers}>
        <rect x={x - 80} y={y - 21} width={160} height={42} rx={21} />
        <text x={x} y={y} font-size={17}>
          Take them
        </text>
        <Badge mark={take.mark} x={x + 76} y={y - 16} r={12} />
      </g>
    );
  }

  const leaving = previewed ? pairsOf(previewed) : choice;
  return (
    <Stacks
      {...props}
      spotAt={spotAt}
      isLeaving={(pile, place) => leaving.some(([chosen, left]) => chosen === pile && place >= left)}
      footer={footer}
    />
  );
}
