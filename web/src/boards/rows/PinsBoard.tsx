// Pins in a row. Under them, a line of moves for each number of pins that may fall.
import { Frame } from "../Frame.tsx";
import { Marker } from "../Marker.tsx";
import { resizing } from "./resize.ts";
import "./pins.css";
import { TooLarge } from "../TooLarge.tsx";
import { useRoom } from "../use-room.ts";
import { useSpots } from "../use-spots.ts";
import { RowLabel } from "./RowLabel.tsx";
import { labelWidth, layOutRows, longestRow, mostRows, pitch } from "./row-layout.ts";
import { covers, type RowsProps, waysOf, winningMoveOn } from "./stretches.ts";

const pin =
  "M0-30c7 0 9 6 8 12c-1 6-3 8-2 13c1 6 8 11 8 21c0 6-3 11-5 14h-18c-2-3-5-8-5-14c0-10 7-15 8-21c1-5-1-7-2-13c-1-6 1-12 8-12z";

export function PinsBoard(props: RowsProps) {
  const { term, rows, moves, editing, compact } = props;
  const lineHeight = compact ? 42 : 30;
  const { spot, previewed } = useSpots(props);
  const sizes = rows.sizes.map(Number);
  const longest = Math.max(0, ...sizes.filter((size) => size <= longestRow));
  const columns = useRoom(longest, editing ? Math.min(longestRow, longest + 3) : longest, props);
  // An edit changes which moves there are, and their lines would push the pins about.
  const strikes = waysOf(editing ? [] : moves)
    .filter(({ row }) => (sizes[row] ?? 0) <= longestRow)
    .map(({ row, from, to, ...way }) => ({
      ...way,
      pile: row,
      left: Number(from),
      taken: Number(to) - Number(from),
    }));
  const lines = [...new Set(strikes.map(({ taken }) => taken))].sort((a, b) => a - b);
  const lineCount = useRoom(lines.length, lines.length, props);
  if (sizes.length > mostRows) return <TooLarge term={term} />;
  const layout = layOutRows(sizes, columns, editing, 68 + lineCount * lineHeight);

  function strikeMarker({ pile, left, taken, move, gesture }: (typeof strikes)[number]) {
    const y = (layout.rows[pile]?.y ?? 0) + 52 + lines.indexOf(taken) * lineHeight;
    return (
      <Marker
        key={`${pile} ${left} ${taken}`}
        spot={spot(move, gesture)}
        x={labelWidth + (left + taken / 2) * pitch}
        y={y}
        r={12}
        reach={compact ? 22 : 16}
      />
    );
  }

  /** A row that is only a number shows one winning move, in words. */
  function hint(pile: number, y: number) {
    const winning = editing ? undefined : winningMoveOn(pile, props);
    if (!winning) return null;
    const font = Math.min(16, (layout.width - labelWidth - 32) / 0.6 / winning.words.length);
    return (
      <>
        <Marker spot={spot(winning)} x={labelWidth + 12} y={y + 32} r={12} />
        <text x={labelWidth + 32} y={y + 32} text-anchor="start" font-size={font}>
          {winning.words}
        </text>
      </>
    );
  }

  return (
    <Frame
      look="pins"
      label={`Rows of ${rows.sizes.join(", ")} pins`}
      width={layout.width}
      height={layout.height}
      pitch={pitch}
      compact={compact}
    >
      {layout.rows.map(({ size, y, places }, pile) => (
        <g key={pile}>
          <RowLabel size={BigInt(rows.sizes[pile] ?? 0)} pile={pile} y={y} />
          {size > longestRow && hint(pile, y)}
          {places.map(([x], place) => {
            const falls = covers(previewed, pile, place);
            return (
              <g
                key={place}
                class={`piece pin ${place < size ? "" : "vacant"} ${falls ? "vanishing" : ""}`}
                transform={`translate(${x} ${y})`}
                {...(editing && resizing(props, pile, place))}
              >
                <path class="face" d={pin} />
                {place < size && <path class="band" d="M-6-12h12M-5.5-7h11" />}
                {place < size && (
                  <text y={15} font-size={15}>
                    {place + 1}
                  </text>
                )}
              </g>
            );
          })}
          {lines.map(
            (taken, line) =>
              strikes.some((strike) => strike.pile === pile && strike.taken === taken) && (
                <text
                  key={taken}
                  class="caption"
                  x={labelWidth - 40}
                  y={y + 52 + line * lineHeight}
                  font-size={13}
                >
                  {taken === 0 ? "split" : `take ${taken}`}
                </text>
              ),
          )}
        </g>
      ))}
      {strikes.map(strikeMarker)}
    </Frame>
  );
}
