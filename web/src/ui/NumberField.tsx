import { useDraft } from "./use-draft.ts";

interface NumberFieldProps {
  value: number;
  onChange(value: number): unknown;
  min?: number;
  step?: "any";
  class?: string;
  "aria-label"?: string;
}

export function NumberField({ value, onChange, ...attributes }: NumberFieldProps) {
  return (
    <input
      type="number"
      {...attributes}
      {...useDraft(String(value), (field) => onChange(field.valueAsNumber || 0))}
    />
  );
}
