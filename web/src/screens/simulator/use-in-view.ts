import { useEffect, useRef } from "preact/hooks";

/** A ref for what shows the answer to a request. It is brought into view whenever `asked` changes. */
export function useInView(asked: unknown, isWanted = true) {
  const element = useRef<HTMLElement>(null);
  const seen = useRef(asked);
  useEffect(() => {
    if (seen.current !== asked && isWanted) element.current?.scrollIntoView({ block: "nearest" });
    seen.current = asked;
  }, [asked]);
  return element;
}
