// A game that is tried out beside its text. It is apart from the one under Play, and nothing keeps its moves.
import { useEffect, useState } from "preact/hooks";
import { type Analysis, analyse, nothingKnown } from "../../solver/analyse.ts";
import type { Description, Refusal, Taking } from "../../solver/protocol.ts";
import { ask, refusalOf } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { tellRefusal } from "../../state/notices.ts";
import { useLatest } from "./use-latest.ts";

const patienceMs = 8000;

export interface TrialGame {
  description?: Description;
  /** A mistake in the rule that shows only in play. */
  refusal?: Refusal;
  analysis: Analysis;
  play(move: string | Taking): void;
  takeBack(): void;
}

function useAnalysis(description?: Description): Analysis {
  const [found, setFound] = useState<{ of?: Description; analysis: Analysis }>({ analysis: nothingKnown });
  useEffect(() => {
    if (!description) return;
    const cancel = new AbortController();
    let analysis = nothingKnown;
    const report = (news: Partial<Analysis>) => {
      analysis = { ...analysis, ...news };
      if (!cancel.signal.aborted) setFound({ of: description, analysis });
    };
    const timer = setTimeout(() => {
      report({ state: "stopped" });
      cancel.abort();
    }, patienceMs);
    analyse(description, report, cancel.signal)
      .then(
        () => report({ state: "done" }),
        (fault) => report({ state: "stopped", failure: refusalOf(fault).reason }),
      )
      .finally(() => clearTimeout(timer));
    return () => cancel.abort();
  }, [description]);
  return found.of === description ? found.analysis : nothingKnown;
}

export function useTrial(position?: string): TrialGame {
  const [line, setLine] = useState<{ position?: string; history: string[] }>({ history: [] });
  const history = line.position === position ? line.history : [];
  const { answer, refusal } = useAnswer(JSON.stringify([position, history]), async () =>
    position === undefined ? undefined : ask("describe", { position, history }),
  );
  const description = useLatest(answer);
  const analysis = useAnalysis(refusal ? undefined : description);
  function play(move: string | Taking): void {
    if (!answer) return;
    const made = typeof move === "string" ? { history: [...history, move] } : { history, taking: move };
    ask("describe", { position: answer.start, ...made }).then(
      (next) => setLine({ position, history: next.history }),
      (fault) => tellRefusal(refusalOf(fault)),
    );
  }
  return {
    description,
    refusal,
    analysis,
    play,
    takeBack: () => setLine({ position, history: history.slice(0, -1) }),
  };
}
