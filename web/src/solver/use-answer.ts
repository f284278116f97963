import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "./protocol.ts";
import { refusalOf } from "./solver.ts";

export interface Pending<Answer> {
  answer?: Answer;
  refusal?: Refusal;
}

/** Runs `task` whenever `key` changes, and cancels the one before. An answer for another key is never returned. */
export function useAnswer<Answer>(
  key: string,
  task: (signal: AbortSignal) => Promise<Answer>,
): Pending<Answer> {
  const [settled, setSettled] = useState<Pending<Answer> & { key?: string }>({});
  useEffect(() => {
    const cancel = new AbortController();
    const settle = (result: Pending<Answer>) => cancel.signal.aborted || setSettled({ key, ...result });
    task(cancel.signal).then(
      (answer) => settle({ answer }),
      (fault) => settle({ refusal: refusalOf(fault) }),
    );
    return () => cancel.abort();
  }, [key]);
  return settled.key === key ? settled : {};
}
