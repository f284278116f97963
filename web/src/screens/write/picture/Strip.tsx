// One number: its values as a plot, above a strip of the same states.
import { boxesByShade, numbersIn, type PlotProps, ticksIn } from "./plotting.tsx";
import { cellText } from "./shades.ts";
import { valueAt } from "./use-values.ts";

const stripHeight = 26;
const gap = 22;

export function Strip(props: PlotProps) {
  const { values, shading, view, width, height, pointed, options } = props;
  const pitch = width / view.span;
  const top = height - stripHeight;
  const least = values.nimbers ? 0 : 1;
  const most = Math.max(2, shading.largest);
  const x = (state: number) => (state + 0.5 - view.x) * pitch;
  const y = (value: number) => 8 + ((most - value) / (most - least)) * (top - gap - 8);
  const states = numbersIn(view.x, view.span).filter((state) => x(state) >= 0 && x(state) <= width);
  const shadeOf = (state: number) => shading.shades[shading.of(valueAt(values, state))];
  const radius = Math.max(1.4, Math.min(4.5, pitch * 0.36));
  const dots = (isWanted: (value: number) => boolean) =>
    states
      .filter((state) => valueAt(values, state) >= 0 && isWanted(valueAt(values, state)))
      .map(
        (state) =>
          `M${x(state) - radius} ${y(valueAt(values, state))}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
      )
      .join("");
  const [from] = pointed ?? [];
  return (
    <>
      <g class="axis">
        {ticksIn(least, most - least + 1, 7).map((tick) => (
          <g key={tick}>
            <line x2={width} y1={y(tick)} y2={y(tick)} />
            <text x={-8} y={y(tick)} text-anchor="end">
              {values.nimbers ? tick : `P${tick}`}
            </text>
          </g>
        ))}
      </g>
      {values.nimbers ? (
        <>
          <path d={dots((value) => value > 0)} fill="var(--player-1)" />
          <path d={dots((value) => value === 0)} fill="var(--player-2)" />
        </>
      ) : (
        numbersIn(1, most).map((player) => (
          <path
            key={player}
            d={dots((value) => value === player)}
            fill={`var(--player-${((player - 1) % 8) + 1})`}
          />
        ))
      )}
      {boxesByShade(props, [{ row: 0, top, bottom: height }]).map(
        (path, shade) =>
          path && <path key={shade} d={path} style={{ fill: shading.shades[shade]?.colour }} />,
      )}
      {pitch >= 16 &&
        states.map((state) => (
          <text
            key={state}
            class="value"
            x={x(state)}
            y={top + stripHeight / 2}
            style={{ fill: shadeOf(state)?.ink }}
          >
            {cellText(valueAt(values, state), values)}
          </text>
        ))}
      <rect class="rim" y={top} width={width} height={stripHeight} />
      {from !== undefined && (
        <g class="pointed">
          <rect x={x(from) - pitch / 2} y={top} width={pitch} height={stripHeight} />
          <path
            class="arcs"
            d={options
              .filter(([to = 0]) => x(to) >= 0 && x(to) <= width)
              .map(
                ([to = 0]) =>
                  `M${x(from)} ${top}Q${(x(from) + x(to)) / 2} ${top - Math.min(120, 16 + Math.abs(x(from) - x(to)) / 2)} ${x(to)} ${top}`,
              )
              .join("")}
          />
        </g>
      )}
    </>
  );
}
