import { useRef } from "preact/hooks";

/** The last value that was not undefined, so that nothing flickers while the next is worked out. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  if (value !== undefined) latest.current = value;
  return latest.current;
}
