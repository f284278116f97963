import { useRef } from "preact/hooks";
import { computerToMove, levelToMove } from "../../answers/move-loop.ts";
import { LiveBoards } from "../../boards/LiveBoards.tsx";
import { Glossed } from "../../help/Glossed.tsx";
import { Legend, moveWordsOf } from "../../panels/BoardCaption.tsx";
import { MoveList } from "../../panels/MoveList.tsx";
import { MovesSoFar } from "../../panels/MovesSoFar.tsx";
import { NoGame } from "../../panels/NoGame.tsx";
import { PositionBar } from "../../panels/PositionBar.tsx";
import { ReviewCard } from "../../panels/review/ReviewCard.tsx";
import { VerdictCard } from "../../panels/VerdictCard.tsx";
import { Slot } from "../../registry/Slot.tsx";
import type { Description, Models } from "../../solver/protocol.ts";
import { ask } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { description } from "../../state/changes.ts";
import { Reveal } from "../../state/reveal.ts";
import { chrome, isPhone, openings, reveal } from "../../state/store.ts";
import { useScrollSigns } from "../../ui/use-scroll-signs.ts";
import { LastMove } from "./LastMove.tsx";
import { ManyGames } from "./ManyGames.tsx";
import { Mistake } from "./Mistake.tsx";
import { ModelCard } from "./ModelCard.tsx";
import { RulesBar } from "./RulesBar.tsx";
import { Table } from "./Table.tsx";
import { Transport } from "./Transport.tsx";
import { Minim } from "./theory/Minim.tsx";
import { Theory } from "./theory/Theory.tsx";
import { useInView } from "./use-in-view.ts";
// After the panels' styles, which these build on.
import "./simulator.css";
import "./table.css";
import "./cards.css";

/** The call takes a moment and no search, so the last answer bridges the gap and no card jumps. */
function useModels({ start, history, position }: Description): Models | undefined {
  const latest = useRef<Models>(undefined);
  const { answer } = useAnswer(position, () => ask("models", { position: start, history }));
  latest.current = answer ?? latest.current;
  return latest.current;
}

/** The model's card says how to win, and the table shows a plain rotation. */
function Caption({ description }: { description: Description }) {
  const { rules } = description;
  const order = rules.order === "rotation" ? "" : rules.orderWords;
  return (
    <div class="board-caption" ref={useScrollSigns()}>
      <p id="rules">
        <Glossed text={`${moveWordsOf(description)} ${order}`} />
      </p>
      <Legend description={description} />
    </div>
  );
}

function Simulator({ described }: { described: Description }) {
  const facts = useModels(described);
  const withEditors = chrome.value === "full";
  const stage = useInView(openings.value, isPhone.value);
  return (
    <div class="play simulator">
      {withEditors && <RulesBar description={described} />}
      <div class="play-side seating" ref={useScrollSigns()}>
        <Table description={described} withEditors={withEditors} />
        <ModelCard rules={described.rules} presets={facts?.alliances} />
        {withEditors && facts?.minim && <Minim minim={facts.minim} players={described.rules.players} />}
      </div>
      <div class="play-main">
        <section class="card stage" aria-label="Board" ref={stage}>
          <LiveBoards playable={!computerToMove.value} editable={withEditors} toolsTitle="Set-up" />
          <Caption description={described} />
        </section>
        <Transport description={described} />
        <MovesSoFar />
        {withEditors && <PositionBar />}
      </div>
      <div class="play-side answers" ref={useScrollSigns()}>
        <VerdictCard description={described} />
        {withEditors && <ManyGames description={described} />}
        <ReviewCard />
        {!levelToMove.value && <MoveList description={described} />}
        <LastMove description={described} />
        <Theory description={described} facts={facts} />
        {reveal.value >= Reveal.why && <Slot name="why" />}
        <Slot name="side" />
      </div>
      <Mistake description={described} />
    </div>
  );
}

export function SimulatorScreen() {
  return description.value ? <Simulator described={description.value} /> : <NoGame />;
}
