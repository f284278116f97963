import { Button } from "../../ui/Button.tsx";
import { CountField } from "../CountField.tsx";
import { Growing } from "../Growing.tsx";
import { mostPiles } from "./pile-layout.ts";
import type { RowsProps } from "./stretches.ts";

/** The sizes of any rows. */
export function PileTools(props: RowsProps) {
  const { index, editing, onEdit } = props;
  const { sizes, fixed, stairs } = props.rows;
  if (sizes.length > mostPiles) return null;
  const resize = (change: (sizes: string[]) => string[], merge?: string) =>
    onEdit?.(({ rows }) => ({ sizes: change(rows?.sizes ?? []) }), { merge });
  const noun = stairs ? "Step" : "Pile";
  const fields = sizes.map((size, pile) => (
    <span class="setting" key={pile}>
      <span aria-hidden="true">
        {noun} {pile + 1}
      </span>
      <CountField
        label={`${noun} ${pile + 1}`}
        count={size}
        onCount={(number) => resize((all) => all.toSpliced(pile, 1, String(number)), `pile ${index} ${pile}`)}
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
    <Growing name={`${noun}s`} buttons={buttons}>
      {fields}
    </Growing>
  );
}
