import { Glossed } from "../../help/Glossed.tsx";
import { textWidth } from "../../panels/why/drawing/panels.tsx";
import type { Comparison, Sum as SolvedSum } from "../../solver/protocol.ts";
import { open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { Reveal } from "../../state/reveal.ts";
import { reveal } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { raised, shortened } from "../../ui/words.ts";
import { sides, titles } from "./slice.ts";

const mostCounters = 24;

function playSum(position: string) {
  return open(position, { screen: "play" }).then(tellRefusal);
}

/** The single pile that each game equals. */
function Piles({ comparison }: { comparison: Comparison }) {
  const rows = sides.map((side) => {
    const { nimber } = comparison[side];
    const counters = Number(nimber) <= mostCounters ? Number(nimber) : 0;
    const text =
      nimber === null ? `${titles[side]}: its pile is out of reach` : `${titles[side]} ≈ nim(${nimber})`;
    return { counters, text };
  });
  const left = Math.max(...rows.map(({ text }) => textWidth(text, 22))) + 24;
  const width = left + 32 * Math.max(...rows.map(({ counters }) => counters));
  return (
    <svg
      class="diagram equal-piles"
      viewBox={`0 0 ${width} 88`}
      width={width}
      role="img"
      aria-label={rows.map(({ text }) => text).join("; ")}
      data-figure="Piles"
    >
      {rows.map(({ text, counters }, row) => (
        <g key={row} transform={`translate(0 ${22 + 44 * row})`}>
          <text class="strong" text-anchor="start" font-size={22}>
            {text}
          </text>
          {Array.from({ length: counters }, (_, counter) => (
            <circle key={counter} class="pebble" cx={left + 32 * counter} r={12} />
          ))}
        </g>
      ))}
    </svg>
  );
}

/** In misère play, what each game is in place of a pile. */
function Forms({ comparison }: { comparison: Comparison }) {
  return (
    <ul class="stack" id="equal-forms">
      {sides.map((side) => {
        const { genus, canonical } = comparison[side];
        return (
          <li key={side}>
            <span>
              <Glossed
                text={
                  genus
                    ? `${titles[side]} has the genus ${shortened(raised(genus), 30)}`
                    : `The form of ${titles[side]} is out of reach`
                }
              />
              {canonical && " and the simplest form "}
              {canonical && <code>{canonical}</code>}.
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Sum({ name, sum: { position, winner } }: { name: string; sum: SolvedSum }) {
  return (
    <li>
      <Button icon="play" onClick={() => playSum(position)}>
        Play {name}
      </Button>
      <span>
        {name} is <strong>{winner === 2 ? "P" : "N"}</strong>: Player {winner} wins.
      </span>
    </li>
  );
}

export function Conclusion({ comparison }: { comparison: Comparison }) {
  const { witness, sum, misere } = comparison;
  if (reveal.value < Reveal.value) return null;
  return (
    <div class="equal-conclusion">
      {misere ? <Forms comparison={comparison} /> : <Piles comparison={comparison} />}
      {reveal.value >= Reveal.moves && (
        <div class="stack">
          {witness && (
            <p id="equal-witness">
              The game H = <code>{shortened(witness.position, 80)}</code> tells them apart.
            </p>
          )}
          <ul class="stack">
            {witness &&
              sides.map((side) => <Sum key={side} name={`${titles[side]} + H`} sum={witness[side]} />)}
            {!misere && <Sum name="G + G′" sum={sum} />}
          </ul>
        </div>
      )}
    </div>
  );
}
