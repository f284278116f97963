import { useEffect, useState } from "preact/hooks";

/** True once `value` has stayed the same, and truthy, for a while. For signs of waiting that must not flicker. */
export function useLingering(value: unknown, ms: number): boolean {
  const [lingered, setLingered] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(setLingered, value ? ms : 0, value);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return Boolean(value) && lingered === value;
}
