// Each pile is a row. Counters are taken from its end, and a split is a cut between two.
import "./piles.css";
import { Reveal } from "../../state/reveal.ts";
import { Badge } from "../Badge.tsx";
import { Frame } from "../Frame.tsx";
import { Marker } from "../Marker.tsx";
import { markOf } from "../marks.ts";
import { useRoom, useRooms } from "../use-room.ts";
import { BinaryColumns } from "./BinaryColumns.tsx";
import { counterRadius, layOutPiles, mostCounters, mostPiles, pitch, placesFor } from "./pile-layout.ts";
import { resizing } from "./resize.ts";
import { covers, type RowsProps, useTails, waysOf, winningMoveOn } from "./stretches.ts";

const grouped = new Intl.NumberFormat("en-GB");

export function CountersBoard(props: RowsProps) {
  const { rows, rules, mover, moves, reveal, editing, compact } = props;
  const { spot, tailSpot, previewed } = useTails(props);
  const piles = rows.sizes.slice(0, mostPiles).map(BigInt);
  const undrawn = rows.sizes.length - piles.length;

  // A pile that is drawn as a bar has no places.
  const counts = piles.map((size) => (size > mostCounters ? 0 : Number(size)));
  const rooms = useRooms(counts, placesFor(counts, { editing, compact }), props);
  const most = Math.max(0, ...piles.map(Number));
  const largest = useRoom(most, Math.max(most, ...rooms), props);
  const digits = Math.max(0, ...[...piles, ...rooms].map((size) => size.toString(2).length));
  const bits = useRoom(digits, digits, props);
  const binary =
    rows.binary && rules.alternates && undrawn === 0 && piles.length > 0 && reveal >= Reveal.value;
  const cuts = waysOf(editing ? [] : moves).filter(
    ({ row, from, to }) => from === to && (piles[row] ?? mostCounters + 1n) <= mostCounters,
  );
  const needed = cuts.length === 0 ? pitch : compact ? 86 : 76;
  const lineHeight = useRoom(needed, needed, props);
  const cutDrop = compact ? 42 : 34;
  const layout = layOutPiles(piles, { rooms, bits: binary ? bits : 0, lineHeight, compact });
  const { perLine } = layout;
  const centre = (y: number, place: number) =>
    [layout.left + ((place % perLine) + 0.5) * pitch, y + Math.floor(place / perLine) * lineHeight] as const;

  function counter(pile: number, size: bigint, y: number, place: number) {
    const taking = place < size ? tailSpot(pile, place) : undefined;
    const look = place < size ? (taking?.mark.kind ?? "fixed") : editing ? "vacant" : "taken";
    const badge = taking?.mark.badge ?? "";
    return (
      <g
        key={place}
        class={`counter ${look} ${covers(previewed, pile, place) ? "vanishing" : ""}`}
        transform={`translate(${centre(y, place)})`}
        {...taking?.handlers}
        {...(editing && resizing(props, pile, place))}
      >
        <rect x={-pitch / 2} y={-pitch / 2} width={pitch} height={pitch} rx={pitch / 2} />
        <circle r={counterRadius} />
        <text font-size={badge.length > 2 ? 13 : 16}>{badge}</text>
      </g>
    );
  }

  function cut({ row, from, move, gesture }: (typeof cuts)[number]) {
    const [x, y] = centre(layout.rows[row]?.y ?? 0, Number(from) - 1);
    const isChosen = previewed?.stretches.some(
      (each) => each.row === row && each.from === from && each.to === from,
    );
    return (
      <g key={`${row} ${from}`}>
        <path class={`cut ${isChosen ? "chosen" : ""}`} d={`M${x + pitch / 2} ${y - 22}v48`} />
        <Marker spot={spot(move, gesture)} x={x + pitch / 2} y={y + cutDrop} />
      </g>
    );
  }

  function bar(pile: number, size: bigint, y: number) {
    const winning = winningMoveOn(pile, props);
    const [stretch] = winning?.stretches ?? [];
    const taken = stretch && BigInt(stretch.to) - BigInt(stretch.from);
    const hint = taken === 0n ? "split" : taken && `take ${grouped.format(taken)}`;
    const mark = markOf(winning?.verdict, mover);
    const room = layout.right - layout.left;
    // The size and the hint share the bar.
    const font = Math.min(18, (room - 76) / 0.6 / `${grouped.format(size)}${hint || ""}`.length);
    return (
      <g class="pile-bar" {...(winning && spot(winning).handlers)}>
        <rect x={layout.left + 4} y={y - counterRadius} width={room - 8} height={2 * counterRadius} rx={8} />
        <rect
          class="amount"
          x={layout.left + 4}
          y={y - counterRadius}
          width={Math.max(8, ((room - 8) * Number(size)) / largest)}
          height={2 * counterRadius}
          rx={8}
        />
        <text x={layout.left + 20} y={y} text-anchor="start" font-size={font}>
          {grouped.format(size)}
        </text>
        {hint && (
          <text
            x={layout.right - 46}
            y={y}
            text-anchor="end"
            font-size={font * 0.9}
            style={{ fill: mark.colour }}
          >
            {hint}
          </text>
        )}
        <Badge mark={mark} x={layout.right - 24} y={y} r={14} />
      </g>
    );
  }

  function name(pile: number, size: bigint, y: number) {
    const count = size > mostCounters ? "" : String(size);
    if (compact) {
      return (
        <text class="caption" x={4} y={y - 33} text-anchor="start" font-size={14}>
          pile {pile + 1}
          {count && ": "}
          <tspan class="pile-size">{count}</tspan>
        </text>
      );
    }
    return (
      <>
        <text class="caption" x={layout.left - 34} y={count ? y - 15 : y} font-size={13}>
          pile {pile + 1}
        </text>
        <text class="pile-size" x={layout.left - 34} y={y + 8} font-size={24}>
          {count}
        </text>
      </>
    );
  }

  const height = layout.height + (undrawn > 0 ? 30 : 0);
  return (
    <Frame
      look="piles"
      label={`Piles of ${piles.join(", ")}`}
      width={layout.width}
      height={height}
      pitch={pitch}
      compact={compact}
    >
      {binary && <BinaryColumns layout={layout} />}
      {layout.rows.map(({ size, y, places }, pile) => (
        <g key={pile}>
          {name(pile, size, y)}
          {size > mostCounters && bar(pile, size, y)}
          {Array.from({ length: places }, (_, place) => counter(pile, size, y, place))}
          {cuts.some(({ row }) => row === pile) && (
            <text class="caption" x={layout.left + 16} y={y + cutDrop} font-size={13}>
              split
            </text>
          )}
        </g>
      ))}
      {cuts.map(cut)}
      {piles.length === 0 && (
        <text class="caption" x={layout.width / 2} y={height / 2} font-size={14}>
          {props.onEdit ? "No piles yet. Add one with +" : "No piles"}
        </text>
      )}
      {undrawn > 0 && (
        <text class="caption" x={layout.width / 2} y={height - 20} font-size={20}>
          and {undrawn} more piles
        </text>
      )}
    </Frame>
  );
}
