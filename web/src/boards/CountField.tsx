import { useState } from "preact/hooks";
import type { Refusal } from "../solver/protocol.ts";
import { wholeNumber } from "./whole-number.ts";

interface CountFieldProps {
  label: string;
  count: string;
  least?: bigint;
  onCount(count: bigint): Promise<Refusal | null> | undefined;
}

/** A whole number of any size, which takes effect as it is typed. ↑ and ↓ step it. */
export function CountField({ label, count, least = 0n, onCount }: CountFieldProps) {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? count;
  const isCount = (number?: bigint): number is bigint => number !== undefined && number >= least;
  return (
    <input
      class="count-field"
      inputMode="numeric"
      aria-label={label}
      aria-invalid={!isCount(wholeNumber(text))}
      style={{ "--digits": Math.min(text.length, 20) }}
      value={text}
      onInput={async ({ currentTarget: { value } }) => {
        setTyped(value);
        const number = wholeNumber(value);
        if (isCount(number) && (await onCount(number))) setTyped(undefined);
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter") setTyped(undefined);
        const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
        if (!step || !isCount(BigInt(count) + step)) return;
        event.preventDefault();
        setTyped(undefined);
        onCount(BigInt(count) + step);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
