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
      <label>
        <span>{label}</span>
        {value === undefined ? <progress key="unknown" /> : <progress value={value} />}
      </label>
      <Button icon="stop" onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}
