// Coins in a row, to turn over or to slide. A move is made by pressing its places, the leading coin first.
import "./strip.css";
import { useState } from "preact/hooks";
import { Badge } from "../Badge.tsx";
import type { BoardMove } from "../board.ts";
import { Confirm } from "../Confirm.tsx";
import { Frame } from "../Frame.tsx";
import { markOf } from "../marks.ts";
import { pressable } from "../pressable.ts";
import { TooLarge } from "../TooLarge.tsx";
import { useRoom } from "../use-room.ts";
import { useSpots } from "../use-spots.ts";
import type { GridProps } from "./squares.ts";

const [side, lineHeight] = [60, 104];
const mostPlaces = 42;

const placesOf = ({ squares }: Pick<BoardMove, "squares">) => squares.map(({ column }) => column);

export function StripBoard(props: GridProps) {
  const { term, grid, moves, mover, editing, compact, onMove, onEdit } = props;
  const { spot, previewed } = useSpots(props);
  const [draft, setDraft] = useState<{ on: string; chosen: number[] }>();
  const mostPerLine = compact ? 7 : 10;
  const [askedFor, askFor] = useState(0);
  const wanted = editing
    ? Math.min(mostPlaces, Math.ceil((grid.columns + 2) / mostPerLine) * mostPerLine)
    : Math.max(grid.columns, 6);
  const length = Math.max(useRoom(grid.columns, wanted, props), editing ? askedFor : 0);
  if (grid.columns > mostPlaces) return <TooLarge term={term} />;

  const turns = grid.surface === "coins";
  const marked = new Set(grid.occupied.map(({ column }) => column));
  const chosen = draft?.on === term.text && !editing ? draft.chosen : [];
  const perLine = Math.min(length, mostPerLine);
  const [width, height] = [perLine * side, Math.ceil(length / perLine) * lineHeight];
  const name = (place: number) => (turns ? `coin ${place + 1}` : `square ${place}`);
  const movesWith = (places: number[]) =>
    moves.filter(
      (move) => placesOf(move)[0] === places[0] && places.every((place) => placesOf(move).includes(place)),
    );

  /** A place wears the mark of the best move that it and the choices so far can be part of. */
  function choiceAt(place: number) {
    if (chosen.includes(place)) {
      const rest = place === chosen[0] ? [] : chosen.filter((other) => other !== place);
      return {
        handlers: pressable(`Put back ${name(place)}`, () => setDraft({ on: term.text, chosen: rest })),
      };
    }
    const goesOn = movesWith([...chosen, place]).length > 0;
    const places = goesOn ? [...chosen, place] : [place];
    const [first, ...others] = movesWith(places);
    if (!first) return undefined;
    if (goesOn && others.length === 0 && first.squares.length === places.length) return spot(first);
    const marks = [first, ...others].map(({ verdict }) => markOf(verdict, mover));
    const mark =
      marks.find(({ kind }) => kind === "win") ?? marks.find(({ kind }) => kind !== "loss") ?? marks[0];
    const label = `Choose ${name(place)}${mark?.kind === "win" ? ": part of a winning move" : ""}`;
    return {
      mark: goesOn ? mark : undefined,
      handlers: pressable(label, onMove && (() => setDraft({ on: term.text, chosen: places }))),
    };
  }

  function drawn(place: number) {
    const isMarked = marked.has(place);
    const editLabel = turns
      ? `Turn ${name(place)}`
      : `${isMarked ? "Clear" : "Put a coin on"} ${name(place)}`;
    const choice = editing
      ? { handlers: pressable(editLabel, () => onEdit?.({ square: { row: 0, column: place } })) }
      : choiceAt(place);
    const isLit = chosen.includes(place) || (previewed && placesOf(previewed).includes(place));
    return (
      <g
        key={place}
        class={`place ${isMarked ? "marked" : ""} ${isLit ? "lit" : ""}`}
        transform={`translate(${((place % perLine) + 0.5) * side} ${Math.floor(place / perLine) * lineHeight + 48})`}
        {...choice?.handlers}
      >
        <rect class="square" x={-side / 2 + 1} y={-side / 2 + 1} width={side - 2} height={side - 2} rx={8} />
        {(turns || isMarked) && <circle r={24} />}
        {turns && <text font-size={20}>{isMarked ? "H" : "T"}</text>}
        <text class="caption" y={43} font-size={15}>
          {place + Number(turns)}
        </text>
        {choice && "mark" in choice && choice.mark && <Badge mark={choice.mark} x={0} y={-33} r={11} />}
      </g>
    );
  }

  const whole = movesWith(chosen).find(({ squares }) => squares.length === chosen.length);
  const prompts = turns
    ? ["Choose a head", "Now a coin to its left"]
    : ["Choose a coin", "Now where it stops"];
  return (
    <Frame
      look={`strip ${turns ? "turning" : ""}`}
      label={`${turns ? "Heads" : "Coins"} at ${[...marked].map((place) => place + Number(turns)).join(", ") || "no place"}`}
      width={width}
      height={height + 56}
      pitch={side}
      compact={compact}
    >
      {Array.from({ length }, (_, place) => drawn(place))}
      {editing && length < mostPlaces && (
        <Confirm
          spot={{
            mark: markOf(undefined, mover),
            handlers: pressable("Make the row longer", () =>
              askFor(Math.min(mostPlaces, length + mostPerLine)),
            ),
          }}
          x={width / 2}
          y={height + 30}
          text="Longer"
        />
      )}
      {whole && (
        <Confirm
          spot={spot(whole)}
          x={width / 2}
          y={height + 30}
          text={chosen.length > 1 ? "Turn these" : "Turn only this"}
        />
      )}
      {!whole && onMove && !editing && moves.length > 0 && (
        <text class="caption" x={width / 2} y={height + 30} font-size={16}>
          {prompts[Math.min(chosen.length, 1)]}
        </text>
      )}
    </Frame>
  );
}
