import { Button } from "./Button.tsx";

interface ProgressProps {
  label: string;
  /** From 0 to 1; left out when nobody can tell. */
  value?: number;
  onStop(): void;
}

export function Progress({ label, value, onStop }: ProgressProps) {
  return (
    <div class="progress">
      <div>
        <span aria-hidden="true">{label}</span>
        <progress key={value === undefined} aria-label={label} value={value} />
      </div>
      <Button icon="stop" onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}
