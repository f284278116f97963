// The board of any heap game: each pile is a row. Counters are taken from its end, and a split is a cut between two.
import { Frame } from "../Frame.tsx";
import { Marker } from "../Marker.tsx";
import { resizing } from "../piles/resize.ts";
import type { BoardProps } from "../registry.ts";
import { TooLarge } from "../TooLarge.tsx";
import { useHighWater, useSpots } from "../use-spots.ts";
import { RowLabel } from "./RowLabel.tsx";
import { labelWidth, layOutRows, longestRow, mostRows, pitch } from "./row-layout.ts";

export function RowsBoard(props: BoardProps) {
  const { term, moves, editing } = props;
  const { spot, isListed, previewed } = useSpots(props);
  const sizes = term.piles.map(Number);
  const longest = useHighWater(Math.max(0, ...sizes.filter((size) => size <= longestRow)), props);
  if (sizes.length > mostRows) return <TooLarge term={term} />;
  const splits = moves.some(({ at }) => at.length === 3);
  const layout = layOutRows(sizes, longest, editing, splits ? 76 : 52);

  function counter(pile: number, size: number, place: number, x: number, y: number) {
    const move = `${pile + 1}:${size}>${place}`;
    const taking = isListed(move)
      ? spot(move, [pile, place], `Take ${size - place} from pile ${pile + 1}, leaving ${place}`)
      : undefined;
    const look = place < size ? (taking?.mark.kind ?? "fixed") : "vacant";
    const vanishing = previewed?.length === 2 && previewed[0] === pile && place >= (previewed[1] ?? 0);
    return (
      <g
        key={place}
        class={`piece ${look} ${vanishing ? "vanishing" : ""}`}
        {...taking?.handlers}
        {...(editing && resizing(props, pile, place))}
      >
        <circle class="face" cx={x} cy={y} r={18} />
        <text x={x} y={y} font-size={(taking?.mark.badge.length ?? 0) > 2 ? 11 : 16}>
          {taking?.mark.badge}
        </text>
      </g>
    );
  }

  function cut(pile: number, size: number, left: number, x: number, y: number) {
    const right = size - left;
    const splitText = (a: number, b: number) => `${pile + 1}:${size}>${a}+${b}`;
    const listedAs = splitText(Math.min(left, right), Math.max(left, right));
    if (!isListed(listedAs)) return null;
    const chosen = previewed?.length === 3 && previewed[0] === pile && previewed[1] === left;
    return (
      <g key={`cut ${left}`}>
        <path class={`cut ${chosen ? "chosen" : ""}`} d={`M${x} ${y - 22}v48`} />
        <Marker
          spot={spot(
            splitText(left, right),
            [pile, left, right],
            `Split pile ${pile + 1} into ${left} and ${right}`,
            listedAs,
          )}
          x={x}
          y={y + 34}
        />
      </g>
    );
  }

  return (
    <Frame
      look="rows"
      label={`Piles of ${term.piles.join(", ")}`}
      width={layout.width}
      height={layout.height}
    >
      {layout.rows.map((row, pile) => (
        <g key={pile}>
          <RowLabel {...props} pile={pile} y={row.y} />
          {moves.some(({ at }) => at.length === 3 && at[0] === String(pile)) && row.size <= longestRow && (
            <text class="caption" x={labelWidth + 8} y={row.y + 34} font-size={13}>
              split
            </text>
          )}
          {row.places.map(([x, y], place) => counter(pile, row.size, place, x, y))}
          {row.places
            .slice(0, row.size)
            .map(([x, y], place) => cut(pile, row.size, place + 1, x + pitch / 2, y))}
        </g>
      ))}
    </Frame>
  );
}
