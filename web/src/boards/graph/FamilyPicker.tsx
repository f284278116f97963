// Graphs that are chosen rather than drawn.
import { useMemo, useRef, useState } from "preact/hooks";
import { catalogue } from "../../answers/catalogue.ts";
import type { FamilyEntry } from "../../solver/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import type { BoardProps } from "../board.ts";
import { Growing } from "../Growing.tsx";

const mostSliders = 12;

/** These come back as plain graphs, so they have no sliders. */
const randomFamilies = [
  { name: "gnp", title: "A random graph", sizes: [12, 0.28] },
  { name: "tree", title: "A random tree", sizes: [14] },
];

/** A slider stops about where answers stop being instant. Larger sizes can be typed. */
function sliderEnd({ name }: FamilyEntry, sizes: number[], index: number): number {
  const ends: Record<string, number> = {
    path: 60,
    cycle: 40,
    cube: 6,
    petersen: 15,
    circulant: 24,
    binary_tree: 31,
  };
  if ((name === "petersen" || name === "circulant") && index > 0) return Math.floor((sizes[0] ?? 5) / 2);
  if (["queens", "kings", "knights", "rooks", "torus", "grid"].includes(name)) return 7;
  if (["friendship", "ladder", "prism", "mobius"].includes(name)) return 14;
  return ends[name] ?? (sizes.length > 1 ? 8 : 24);
}

function SizeSlider(props: {
  label: string;
  value: number;
  min: number;
  max: number;
  onInput(value: number): void;
}) {
  // The solver's echo lags the thumb, so the thumb keeps its own value while it is held.
  const [held, setHeld] = useState<number>();
  // A typed size may lie past the end. The track stretches to it, and must not shrink under the thumb.
  const end = useRef(0);
  end.current = Math.max(props.max, props.value, held === undefined ? 0 : end.current);
  return (
    <label class="size-slider">
      <input
        type="range"
        aria-label={props.label}
        min={props.min}
        max={end.current}
        value={held ?? props.value}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setHeld(valueAsNumber);
          props.onInput(valueAsNumber);
        }}
        onChange={() => setHeld(undefined)}
      />
      <span aria-hidden="true">{held ?? props.value}</span>
    </label>
  );
}

export function FamilyPicker({ term, index, onEdit }: BoardProps) {
  const current = term.graph?.family;
  const { families } = catalogue.value;
  const family = families.find(({ name }) => name === current?.name);
  // Plain `petersen` has no sizes, but is one of a family that does.
  const sizes = (current?.sizes.length ? current.sizes : family?.example) ?? [];
  const choose = (name: string, chosen: number[], merge?: string) =>
    onEdit?.({ family: { name, sizes: chosen } }, { merge });
  const regrow = (change: (parts: number[]) => number[]) =>
    onEdit?.(({ graph }) => ({
      family: { name: family?.name ?? "", sizes: change(graph?.family?.sizes ?? sizes) },
    }));
  const sliders =
    family &&
    sizes
      .slice(0, mostSliders)
      .map((size, place) => (
        <SizeSlider
          key={place}
          label={sizes.length > 1 ? `Size ${place + 1}` : "Size"}
          value={size}
          min={Math.max(1, family.least[place] ?? family.least.at(-1) ?? 1)}
          max={sliderEnd(family, sizes, place)}
          onInput={(value) =>
            choose(family.name, sizes.with(place, value), `size ${index} ${family.name} ${place}`)
          }
        />
      ));
  const buttons = (
    <>
      <Button
        icon="minus"
        label="Remove a part"
        disabled={sizes.length < 2}
        onClick={() => regrow((parts) => parts.slice(0, Math.max(1, parts.length - 1)))}
      />
      <Button icon="plus" label="Add a part" onClick={() => regrow((parts) => [...parts, 2])} />
    </>
  );
  return (
    <>
      <select
        aria-label="Graph family"
        value={family?.name ?? ""}
        class="family-picker"
        onChange={({ currentTarget }) => {
          const name = currentTarget.value;
          const random = randomFamilies.find((entry) => entry.name === name);
          const seed = Math.floor(Math.random() * 1e9);
          choose(
            name,
            random ? [...random.sizes, seed] : (families.find((entry) => entry.name === name)?.example ?? []),
          );
        }}
      >
        <option value="" disabled>
          Your own graph
        </option>
        {[...families, ...randomFamilies].map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      {family?.variadic ? (
        <Growing name="Parts" buttons={buttons}>
          {sliders}
        </Growing>
      ) : (
        <span class="row sizes">{sliders}</span>
      )}
    </>
  );
}

/** Its settings redraw only a digraph that it drew itself. Over any other, they wait for the button. */
export function RandomDigraph({ term, index, onEdit }: BoardProps) {
  const [recipe, setRecipe] = useState({ vertices: 8, cycles: false, seed: 0 });
  const [draws, setDraws] = useState(0);
  const lastDrawn = useMemo(() => (draws > 0 ? term.text : undefined), [draws]);
  async function draw(change: Partial<typeof recipe>) {
    const { vertices, cycles, seed } = { ...recipe, ...change };
    setRecipe({ vertices, cycles, seed });
    const family = {
      name: cycles ? "oriented" : "dag",
      sizes: [vertices, Number(Math.min(0.8, 2.6 / vertices).toFixed(2)), seed],
    };
    if (await onEdit?.({ family }, { merge: `random ${index}` })) setRecipe(recipe);
    else setDraws((count) => count + 1);
  }
  const set = (change: Partial<typeof recipe>) =>
    term.text === lastDrawn ? draw(change) : setRecipe({ ...recipe, ...change });
  return (
    <fieldset class="tool-group row">
      <legend class="eyebrow">A random digraph</legend>
      <Button icon="dice" onClick={() => draw({ seed: recipe.seed + 1 })}>
        Random
      </Button>
      <SizeSlider
        label="Vertices of the random digraph"
        value={recipe.vertices}
        min={3}
        max={24}
        onInput={(vertices) => set({ vertices })}
      />
      <label class="setting">
        Seed
        <NumberField class="token-number" min={0} value={recipe.seed} onChange={(seed) => set({ seed })} />
      </label>
      <label class="setting">
        <input
          type="checkbox"
          checked={recipe.cycles}
          onChange={({ currentTarget }) => set({ cycles: currentTarget.checked })}
        />
        Cycles
      </label>
    </fieldset>
  );
}
