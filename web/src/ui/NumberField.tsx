import { useState } from "preact/hooks";

interface NumberFieldProps {
  value: number;
  onChange(value: number): void;
  min?: number;
  step?: "any";
  class?: string;
  "aria-label"?: string;
}

/** Holds what is being typed, which an answer that arrives meanwhile would otherwise wipe out. */
export function NumberField({ value, onChange, ...attributes }: NumberFieldProps) {
  const [draft, setDraft] = useState<{ text: string; over: number }>();
  return (
    <input
      type="number"
      {...attributes}
      value={draft?.over === value ? draft.text : value}
      onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: value })}
      onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber || 0)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
