import { useDraft } from "./use-draft.ts";

interface NotationFieldProps {
  value: string;
  onChange(value: string): unknown;
  size: number;
  title?: string;
  "aria-label"?: string;
}

export function NotationField({ value, onChange, ...attributes }: NotationFieldProps) {
  return <input class="notation" {...attributes} {...useDraft(value, (field) => onChange(field.value))} />;
}
