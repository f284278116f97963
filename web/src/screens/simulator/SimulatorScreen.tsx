import { useRef } from "preact/hooks";
import { computerToMove, levelToMove } from "../../answers/move-loop.ts";
import { isFinished } from "../../answers/narration.ts";
import { LiveBoards } from "../../boards/LiveBoards.tsx";
import { BoardCaption } from "../../panels/BoardCaption.tsx";
import { MoveList } from "../../panels/MoveList.tsx";
import { MovesSoFar } from "../../panels/MovesSoFar.tsx";
import { NoGame } from "../../panels/NoGame.tsx";
import { PositionBar } from "../../panels/PositionBar.tsx";
import { ReviewCard } from "../../panels/review/ReviewCard.tsx";
import { VerdictCard } from "../../panels/VerdictCard.tsx";
import type { Description, Models } from "../../solver/protocol.ts";
import { ask } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { description } from "../../state/changes.ts";
import { chrome } from "../../state/store.ts";
import { LastMove } from "./LastMove.tsx";
import { ManyGames } from "./ManyGames.tsx";
import { ModelCard } from "./ModelCard.tsx";
import { RulesBar } from "./RulesBar.tsx";
import { Table } from "./Table.tsx";
import { Transport } from "./Transport.tsx";
import { Theory } from "./theory/Theory.tsx";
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

function Simulator({ described }: { described: Description }) {
  const facts = useModels(described);
  const withEditors = chrome.value === "full";
  return (
    <div class="play simulator" data-reviewing={isFinished.value}>
      {withEditors && <RulesBar description={described} />}
      <div class="play-side seating">
        <Table description={described} withEditors={withEditors} />
        <ModelCard rules={described.rules} presets={facts?.alliances} />
      </div>
      <div class="play-main">
        <section class="card stage" aria-label="Board">
          <Transport description={described} />
          <LiveBoards playable={!computerToMove.value} editable={withEditors} toolsTitle="Set-up" />
          <BoardCaption description={described} />
        </section>
        <MovesSoFar />
        {withEditors && <PositionBar />}
      </div>
      <div class="play-side answers">
        <VerdictCard description={described} />
        <ReviewCard />
        <LastMove description={described} />
        {!levelToMove.value && <MoveList description={described} />}
        <Theory description={described} facts={facts} />
        <ManyGames description={described} />
      </div>
    </div>
  );
}

export function SimulatorScreen() {
  return description.value ? <Simulator described={description.value} /> : <NoGame />;
}
