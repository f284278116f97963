// A person's mistake stays on the screen, though the computer has long replied.
import { useState } from "preact/hooks";
import { judgementOf } from "../../answers/judgements.ts";
import { Change } from "../../panels/review/Change.tsx";
import type { Description, Judgement } from "../../solver/protocol.ts";
import { goTo, seatOf } from "../../state/changes.ts";
import { Reveal } from "../../state/reveal.ts";
import { isPhone, reveal } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { PlayerChip } from "../../ui/PlayerChip.tsx";
import { spoken } from "../../ui/words.ts";
import { useInView } from "./use-in-view.ts";

/** Of the latest move of each person, the latest that was a mistake; and how many moves came before it. */
function latestMistake({ history, movers }: Description): [Judgement, number] | undefined {
  const people = [...new Set(movers)].filter((player) => seatOf(player) === "human");
  for (const depth of people.map((player) => movers.lastIndexOf(player)).sort((a, b) => b - a)) {
    const judgement = judgementOf(history.slice(0, depth + 1));
    if (judgement?.effect === "mistake") return [judgement, depth];
  }
  return undefined;
}

export function Mistake({ description }: { description: Description }) {
  const { start, history } = description;
  const [read, setRead] = useState<string[]>([]);
  const [judgement, depth = 0] = latestMistake(description) ?? [];
  const key = [start, ...history.slice(0, depth + 1)].join("\n");
  const card = useInView(judgement, isPhone.value);
  if (!judgement || read.includes(key)) return null;
  return (
    <section
      class="card stack last-move"
      data-effect="mistake"
      aria-labelledby="mistake-title"
      id="mistake"
      ref={card}
    >
      <div class="card-title">
        <h2 id="mistake-title" class="eyebrow">
          Move {depth + 1}
        </h2>
        <span class="effect" data-effect="mistake">
          Mistake
        </span>
      </div>
      <p class="row">
        <PlayerChip player={judgement.mover} /> {judgement.move.words}
      </p>
      <p>
        <Change judgement={judgement} />
      </p>
      {judgement.better && reveal.value >= Reveal.why && <p>Best was to {spoken(judgement.better)}.</p>}
      <div class="row">
        <Button kind="plain" icon="undo" onClick={() => goTo(history.slice(0, depth))}>
          Try again
        </Button>
        <Button kind="plain" icon="check" onClick={() => setRead([...read, key])}>
          Got it
        </Button>
      </div>
    </section>
  );
}
