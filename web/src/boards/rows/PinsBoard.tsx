// Kayles and the octal games: pins in a row. Under them, a line of moves for each number of pins that may fall.
import { Frame } from "../Frame.tsx";
import { Marker } from "../Marker.tsx";
import { resizing } from "../piles/resize.ts";
import type { BoardMove, BoardProps } from "../registry.ts";
import { TooLarge } from "../TooLarge.tsx";
import { useHighWater, useSpots } from "../use-spots.ts";
import { RowLabel } from "./RowLabel.tsx";
import { labelWidth, layOutRows, longestRow, mostRows, pitch } from "./row-layout.ts";

const pin =
  "M0-30c7 0 9 6 8 12c-1 6-3 8-2 13c1 6 8 11 8 21c0 6-3 11-5 14h-18c-2-3-5-8-5-14c0-10 7-15 8-21c1-5-1-7-2-13c-1-6 1-12 8-12z";
const lineHeight = 30;

/** One way to make a move: the pins that stand to the left of those that fall, and to the right. */
interface Strike {
  pile: number;
  left: number;
  right: number;
  taken: number;
  listedAs: string;
}

/** A move and its mirror image are one move, but either may be played. */
function strikesOf({ move, at }: BoardMove, sizes: number[], prefix: string): Strike[] {
  const [pile = 0, left = 0, right = 0] = at.map(Number);
  const size = sizes[pile] ?? 0;
  if (at.length === 0 || size > longestRow) return [];
  const strike = { pile, left, right, taken: size - left - right, listedAs: move.slice(prefix.length) };
  return left === right ? [strike] : [strike, { ...strike, left: right, right: left }];
}

export function PinsBoard(props: BoardProps) {
  const { term, moves, prefix, editing } = props;
  const { spot, previewed } = useSpots(props);
  const sizes = term.piles.map(Number);
  const longest = useHighWater(Math.max(0, ...sizes.filter((size) => size <= longestRow)), props);
  if (sizes.length > mostRows) return <TooLarge term={term} />;
  const strikes = moves.flatMap((move) => strikesOf(move, sizes, prefix));
  const lines = [...new Set(strikes.map(({ taken }) => taken))].sort((a, b) => a - b);
  const layout = layOutRows(sizes, longest, editing, 68 + lines.length * lineHeight, longestRow + 2);
  const [struck, standing = 0, standingRight = 0] = previewed ?? [];

  function strikeMarker({ pile, left, right, taken, listedAs }: Strike) {
    const y = (layout.rows[pile]?.y ?? 0) + 52 + lines.indexOf(taken) * lineHeight;
    const move = left > 0 && right > 0 ? `${pile + 1}:${sizes[pile]}>${left}+${right}` : listedAs;
    const pins = taken === 1 ? `pin ${left + 1}` : `pins ${left + 1} to ${left + taken}`;
    const label =
      taken === 0 ? `Split pile ${pile + 1} after pin ${left}` : `Knock down ${pins} of pile ${pile + 1}`;
    return (
      <Marker
        key={`${pile} ${left} ${right}`}
        spot={spot(move, [pile, left, right], label, listedAs)}
        x={labelWidth + (left + taken / 2) * pitch}
        y={y}
        r={12}
        reach={16}
      />
    );
  }

  return (
    <Frame
      look="pins"
      label={`Rows of ${term.piles.join(", ")} pins`}
      width={layout.width}
      height={layout.height}
    >
      {layout.rows.map(({ size, y, places }, pile) => (
        <g key={pile}>
          <RowLabel {...props} pile={pile} y={y} />
          {places.map(([x], place) => {
            const falls = struck === pile && place >= standing && place < size - standingRight;
            return (
              <g
                key={place}
                class={`piece pin ${place < size ? "" : "vacant"} ${falls ? "vanishing" : ""}`}
                transform={`translate(${x} ${y})`}
                {...(editing && resizing(props, pile, place))}
              >
                <path class="face" d={pin} />
                {place < size && <path class="band" d="M-6-12h12M-5.5-7h11" />}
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
