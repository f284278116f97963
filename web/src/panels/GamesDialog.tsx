import { catalogue } from "../answers/catalogue.ts";
import { Boards } from "../boards/Boards.tsx";
import { registerDialog } from "../registry/dialogs.tsx";
import { ask } from "../solver/solver.ts";
import { useAnswer } from "../solver/use-answer.ts";
import { addTerm, description, open } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { screenId } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { writeGame } from "./writing.ts";

function Thumbnail({ position }: { position: string }) {
  const { answer } = useAnswer(position, () => ask("describe", { position }));
  return (
    <div class="thumbnail" inert>
      {answer && <Boards description={answer} />}
    </div>
  );
}

function GamesDialog({ onClose }: { onClose(): void }) {
  const finish = (change: ReturnType<typeof open>) => {
    onClose();
    change.then(tellRefusal);
  };
  // The Simulator is about its players and their model, so those stay.
  const isAtTable = screenId.value === "simulator";
  const screen = isAtTable ? "simulator" : "play";
  return (
    <Dialog title="Choose a game" wide onClose={onClose}>
      <p class="row">
        <Button icon="code" onClick={writeGame}>
          Write a game
        </Button>
        <span class="hint">Any game that you can state, with a gallery to start from.</span>
      </p>
      <ul class="gallery">
        {catalogue.value.games.map(({ name, title, rules, example }) => (
          <li key={name}>
            <Thumbnail position={example} />
            <button
              type="button"
              class="gallery-open"
              onClick={() =>
                finish(isAtTable ? addTerm({ add: name }, { alone: true }) : open(example, { screen }))
              }
            >
              {title}
            </button>
            <p class="hint">{rules}</p>
            {description.value && (
              <Button
                icon="plus"
                class="gallery-add"
                label={`Add ${title} to the present game, as a sum`}
                onClick={() => finish(addTerm({ add: name }, { screen }))}
              />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export const chooseGame = registerDialog(GamesDialog);
