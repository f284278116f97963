import "./stage.css";
import { computerToMove, finishSetting } from "../../answers/move-loop.ts";
import { isFinished } from "../../answers/narration.ts";
import { LiveBoards } from "../../boards/LiveBoards.tsx";
import { BoardCaption } from "../../panels/BoardCaption.tsx";
import { MoveList } from "../../panels/MoveList.tsx";
import { MovesSoFar } from "../../panels/MovesSoFar.tsx";
import { NoGame } from "../../panels/NoGame.tsx";
import { FixedPosition, PositionBar } from "../../panels/PositionBar.tsx";
import { ReviewCard } from "../../panels/review/ReviewCard.tsx";
import { SetupBar } from "../../panels/SetupBar.tsx";
import { TurnStrip } from "../../panels/TurnStrip.tsx";
import { VerdictCard } from "../../panels/VerdictCard.tsx";
import { Slot } from "../../registry/Slot.tsx";
import type { Description } from "../../solver/protocol.ts";
import { description, goTo } from "../../state/changes.ts";
import { Reveal } from "../../state/reveal.ts";
import { chrome, editing, forStudents, note, reveal } from "../../state/store.ts";
import { Segmented } from "../../ui/Segmented.tsx";
import { useScrollSigns } from "../../ui/use-scroll-signs.ts";
import { Welcome } from "./Welcome.tsx";

/** Editing a finished game edits its set-up. */
export async function setEditing(on: boolean): Promise<void> {
  if (on && description.value?.over) await goTo([]);
  note({ editing: on });
  if (!on) finishSetting();
}

function ModeSwitch() {
  return (
    <Segmented
      label="Pointing at the board"
      value={editing.value}
      options={[
        { value: false, label: "Play", icon: "pointer" },
        { value: true, label: "Edit", icon: "edit" },
      ]}
      onChange={setEditing}
    />
  );
}

function Play({ described }: { described: Description }) {
  const withEditors = chrome.value === "full";
  return (
    <div class="play" data-reviewing={isFinished.value && !editing.value && !forStudents.value}>
      <div class="play-main">
        {withEditors && <SetupBar description={described} />}
        <div class="play-banners">
          <Slot name="banner" />
        </div>
        <section class="card stage play-stage" aria-label="Board">
          <div class="stage-top">
            <TurnStrip description={described} />
            {withEditors && <ModeSwitch />}
          </div>
          <LiveBoards playable={!computerToMove.value} editable={withEditors} />
          <BoardCaption description={described} />
        </section>
        <div class="play-foot">
          <MovesSoFar />
          {withEditors && <PositionBar />}
          {chrome.value === "handout" && <FixedPosition description={described} />}
        </div>
      </div>
      <div class="play-side" ref={useScrollSigns()}>
        {withEditors && <Welcome />}
        <VerdictCard description={described} />
        <Slot name="answer" />
        <ReviewCard />
        <MoveList description={described} />
        {reveal.value >= Reveal.why && <Slot name="why" />}
        <Slot name="side" />
      </div>
    </div>
  );
}

export function PlayScreen() {
  return description.value ? <Play described={description.value} /> : <NoGame />;
}
