import { useRef, useState } from "preact/hooks";
import { refusalOf, work } from "../../../solver/solver.ts";
import { dispatch, state } from "../../../state/store.ts";
import { ownSheet, sheetMade } from "../slice.ts";

/** Only the sheet that was asked for last reaches the state. */
export function useSheetMaker() {
  const [making, setMaking] = useState<{ busy?: boolean; fault?: string }>({});
  const latest = useRef<AbortController>(undefined);

  async function makeSheet(model: string, count: number, seed: number): Promise<void> {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setMaking({ busy: true });
    try {
      const request = { position: model, count, seed, time: 10 };
      const { positions } = await work("exercises", request, { signal });
      dispatch(sheetMade({ model, seed, positions }, !ownSheet.of(state.peek().work)));
      setMaking({});
    } catch (fault) {
      if (signal.aborted) return;
      const { reason, cause } = refusalOf(fault);
      setMaking({
        fault: cause ? `Positions like this are too hard to solve by the dozen: ${reason}.` : reason,
      });
    }
  }

  return { making, makeSheet };
}
