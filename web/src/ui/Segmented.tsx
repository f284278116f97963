import { useId } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import type { IconName } from "./icons.ts";

interface SegmentedProps<Value> {
  label: string;
  options: { value: Value; label: string; icon?: IconName }[];
  value: Value;
  onChange(value: Value): void;
}

/** One choice among a few. */
export function Segmented<Value>({ label, options, value, onChange }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.label}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            // After a real click the arrow keys should walk the game again, not this group.
            onClick={(event) => event.detail > 0 && event.currentTarget.blur()}
          />
          {option.icon && <Icon name={option.icon} />}
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
