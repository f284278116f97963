// Piles as stacks of coins, side by side or on stairs.
import type { ComponentChildren } from "preact";
import { Frame } from "../Frame.tsx";
import { resizing } from "./resize.ts";
import "./stacks.css";
import type { Target } from "../../solver/protocol.ts";
import { TooLarge } from "../TooLarge.tsx";
import { useRoom } from "../use-room.ts";
import type { Spot } from "../use-spots.ts";
import { covers, type RowsProps } from "./stretches.ts";

export const tallestStack = 24;
const mostStacks = 24;
const pitch = 78;

interface StacksProps extends RowsProps {
  /** The move that takes a coin and all above it, if there is one. */
  spotAt(pile: number, place: number): Spot | undefined;
  leaving?: Pick<Target, "stretches">;
  /** Drawn under the board, centred on the given point. */
  footer?(x: number, y: number): ComponentChildren;
}

export function Stacks(props: StacksProps) {
  const { term, rows, editing, compact, footer } = props;
  const coin = { width: 62, height: compact ? 46 : 27 };
  const rise = rows.stairs ? 40 : 0;
  const sizes = rows.sizes.map(Number);
  const tallest = Math.max(0, ...sizes.filter((size) => size <= tallestStack));
  const room = useRoom(tallest, editing ? Math.min(tallestStack, tallest + 3) : tallest, props);
  const drawn = (size: number) => (size > tallestStack ? 4 : editing ? room : size);
  const highest = Math.max(0, ...sizes.map((size, pile) => drawn(size) * coin.height + (pile + 1) * rise));
  const top = useRoom(highest, highest, props);
  if (sizes.length > mostStacks) return <TooLarge term={term} />;
  const floor = top + 36;
  const width = sizes.length * pitch;
  const base = (pile: number) => floor - (pile + 1) * rise;
  const stairs = sizes.map((_, pile) => `V${base(pile)}H${(pile + 1) * pitch}`).join("");

  function coinAt(pile: number, size: number, place: number) {
    const spot = place < size ? props.spotAt(pile, place) : undefined;
    const look = place < size ? (spot?.mark.kind ?? "fixed") : "vacant";
    const [x, y] = [(pile + 0.5) * pitch, base(pile) - (place + 0.5) * coin.height - 1];
    return (
      <g
        key={place}
        class={`piece ${look} ${covers(props.leaving, pile, place) ? "vanishing" : ""}`}
        {...spot?.handlers}
        {...(editing && resizing(props, pile, place))}
      >
        <rect
          class="face"
          x={x - coin.width / 2}
          y={y - coin.height / 2 + 1.5}
          width={coin.width}
          height={coin.height - 3}
          rx={10}
        />
        <text x={x} y={y} font-size={15}>
          {spot?.mark.badge}
        </text>
      </g>
    );
  }

  function tower(pile: number) {
    return (
      <g class="piece fixed unmarked">
        <rect
          class="face"
          x={(pile + 0.5) * pitch - coin.width / 2}
          y={base(pile) - 4 * coin.height}
          width={coin.width}
          height={4 * coin.height - 2}
          rx={10}
        />
      </g>
    );
  }

  return (
    <Frame
      look="stacks"
      label={`Piles of ${rows.sizes.join(", ")}`}
      width={width}
      height={floor + (footer ? 92 : 34)}
      pitch={coin.height}
      compact={compact}
    >
      <path class="ground" d={`M0 ${floor + 30}${stairs}V${floor + 30}z`} />
      {sizes.map((size, pile) => {
        const digits = rows.sizes[pile] ?? "";
        return (
          <g key={pile}>
            {size > tallestStack
              ? tower(pile)
              : Array.from({ length: drawn(size) }, (_, place) => coinAt(pile, size, place))}
            <text
              class="size"
              x={(pile + 0.5) * pitch}
              y={base(pile) - drawn(size) * coin.height - 18}
              font-size={Math.min(22, 120 / digits.length)}
            >
              {digits}
            </text>
            <text class="caption" x={(pile + 0.5) * pitch} y={base(pile) + 15} font-size={13}>
              {rise > 0 ? "step" : "pile"} {pile + 1}
            </text>
          </g>
        );
      })}
      {footer?.(width / 2, floor + 66)}
    </Frame>
  );
}
