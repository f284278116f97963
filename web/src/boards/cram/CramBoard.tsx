import { Frame } from "../Frame.tsx";
import { Marker } from "../Marker.tsx";
import { pressable } from "../pressable.ts";
import type { BoardProps } from "../registry.ts";
import { TooLarge } from "../TooLarge.tsx";
import { useSpots } from "../use-spots.ts";

const side = 68;
const mostSquares = 500;

export function CramBoard(props: BoardProps) {
  const { term, moves, prefix, played, editing, onEdit } = props;
  const { spot, previewed } = useSpots(props);
  const [rows, columns] = [Number(term.settings.rows), Number(term.settings.columns)];
  if (rows * columns > mostSquares) return <TooLarge term={term} />;
  const covered = new Set(term.graph?.removed);
  const dominoes = played.map((move) => move.split("-").map(Number));
  const underDominoes = new Set(dominoes.flat());
  const x = (square: number) => ((square % columns) + 0.5) * side;
  const y = (square: number) => (Math.floor(square / columns) + 0.5) * side;
  const named = (square: number) =>
    `row ${Math.floor(square / columns) + 1}, column ${(square % columns) + 1}`;

  function toggle(square: number) {
    const after = covered.has(square)
      ? [...covered].filter((other) => other !== square)
      : [...covered, square];
    return pressable(`${covered.has(square) ? "Free" : "Block"} ${named(square)}`, () =>
      onEdit?.(`cram(${rows},${columns} without ${after})`),
    );
  }

  function domino([first = 0, second = 0]: number[], look: string) {
    const half = side / 2 - 6;
    const [middleX, middleY] = [(x(first) + x(second)) / 2, (y(first) + y(second)) / 2];
    return (
      <g key={`${look} ${first} ${second}`} class={`domino ${look}`}>
        <rect
          x={x(first) - half}
          y={y(first) - half}
          width={x(second) - x(first) + 2 * half}
          height={y(second) - y(first) + 2 * half}
          rx={9}
        />
        <path
          d={y(first) === y(second) ? `M${middleX} ${middleY - 18}v36` : `M${middleX - 18} ${middleY}h36`}
        />
        {[first, second].map((square) => (
          <circle key={square} cx={x(square)} cy={y(square)} r={5} />
        ))}
      </g>
    );
  }

  return (
    <Frame
      look="cram"
      label={`A board of ${rows} rows and ${columns} columns`}
      width={columns * side}
      height={rows * side}
    >
      {Array.from({ length: rows * columns }, (_, square) => (
        <g
          key={square}
          class={`piece ${covered.has(square) && !underDominoes.has(square) ? "blocked" : "fixed"}`}
          {...(editing && toggle(square))}
        >
          <rect class="face" x={x(square) - 32} y={y(square) - 32} width={64} height={64} rx={6} />
        </g>
      ))}
      {dominoes.map((squares) => domino(squares, "laid"))}
      {previewed && domino(previewed, "previewed")}
      {!editing &&
        moves.map(({ move, at }) => {
          const [first = 0, second = 0] = at.map(Number);
          const label = `Lay a domino ${y(first) === y(second) ? "across" : "down"} from ${named(first)}`;
          return (
            <Marker
              key={move}
              spot={spot(move.slice(prefix.length), at, label)}
              x={(x(first) + x(second)) / 2}
              y={(y(first) + y(second)) / 2}
              r={12}
              reach={23}
            />
          );
        })}
    </Frame>
  );
}
