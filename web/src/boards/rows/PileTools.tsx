import { useState } from "preact/hooks";
import type { Refusal } from "../../solver/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Growing } from "../Growing.tsx";
import { mostPiles } from "./pile-layout.ts";
import type { RowsProps } from "./stretches.ts";
import { wholeNumber } from "./whole-number.ts";

interface PileFieldProps {
  pile: number;
  size: string;
  onSize(size: bigint): Promise<Refusal | null> | undefined;
}

function PileField({ pile, size, onSize }: PileFieldProps) {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? size;
  return (
    <input
      class="pile-field"
      inputMode="numeric"
      aria-label={`Pile ${pile + 1}`}
      aria-invalid={wholeNumber(text) === undefined}
      style={{ width: `${Math.min(text.length, 20) + 3}ch` }}
      value={text}
      onInput={async ({ currentTarget: { value } }) => {
        setTyped(value);
        const number = wholeNumber(value);
        if (number !== undefined && (await onSize(number))) setTyped(undefined);
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter") setTyped(undefined);
        const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
        if (!step || BigInt(size) + step < 0n) return;
        event.preventDefault();
        setTyped(undefined);
        onSize(BigInt(size) + step);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** The sizes of any rows. */
export function PileTools(props: RowsProps) {
  const { index, editing, onEdit } = props;
  const { sizes, fixed } = props.rows;
  if (sizes.length > mostPiles) return null;
  const resize = (change: (sizes: string[]) => string[], merge?: string) =>
    onEdit?.(({ rows }) => ({ sizes: change(rows?.sizes ?? []) }), { merge });
  const fields = sizes.map((size, pile) => (
    <span class="pile-entry" key={pile}>
      <PileField
        pile={pile}
        size={size}
        onSize={(number) => resize((all) => all.toSpliced(pile, 1, String(number)), `pile ${index} ${pile}`)}
      />
      {editing && !fixed && (
        <Button
          once
          icon="close"
          label={`Remove pile ${pile + 1}`}
          onClick={() => resize((all) => all.toSpliced(pile, 1))}
        />
      )}
    </span>
  ));
  const buttons = (
    <>
      <Button
        icon="minus"
        label="Remove the last pile"
        disabled={sizes.length === 0}
        onClick={() => resize((all) => all.slice(0, -1))}
      />
      <Button
        icon="plus"
        label="Add a pile"
        disabled={sizes.length === mostPiles}
        onClick={() => resize((all) => [...all, "4"].slice(0, mostPiles))}
      />
    </>
  );
  if (fixed) return <>{fields}</>;
  return (
    <Growing name="Piles" length={sizes.length} buttons={buttons}>
      {fields}
    </Growing>
  );
}
