import { Button } from "./Button.tsx";

interface StepperProps {
  /** What is counted, in lower case: "players". */
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps) {
  return (
    <span class="stepper">
      <Button
        icon="minus"
        label={`Fewer ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output aria-label={`Number of ${label}`}>{value}</output>
      <Button
        icon="plus"
        label={`More ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </span>
  );
}
