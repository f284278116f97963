import { computerToMove, finishSetting, waitsForStart } from "../answers/move-loop.ts";
import type { Description } from "../solver/protocol.ts";
import { hasEnded, playAgain, seatOf } from "../state/changes.ts";
import { startsWith } from "../state/game.ts";
import { work } from "../state/store.ts";
import { slideOf } from "../state/work.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { PlayerChip } from "../ui/PlayerChip.tsx";

const turnsShown = 7;

function PlayAgain({ start, history }: Description) {
  const slide = slideOf(work.value);
  const isFromSlide = slide?.position === start && startsWith(history.slice(0, -1), slide.history);
  const first = isFromSlide ? slide.history : [];
  return (
    <div class="turn-strip over">
      <Button once kind="primary" icon="restart" onClick={() => playAgain(first)}>
        Play again
      </Button>
    </div>
  );
}

export function TurnStrip({ description }: { description: Description }) {
  const { upcoming, over, rules, history } = description;
  const [mover = 1, ...later] = upcoming.slice(0, turnsShown);
  if (over && history.length > 0) return <PlayAgain {...description} />;
  if (over)
    return (
      <p class="turn-strip over">{hasEnded(description) ? "No moves are left" : "No move is possible yet"}</p>
    );
  if (waitsForStart.value) {
    return (
      <div class="turn-strip">
        <Button kind="primary" icon="computer" onClick={finishSetting}>
          Let the computer move
        </Button>
      </div>
    );
  }
  return (
    <div class="turn-strip">
      <p>
        <PlayerChip player={mover} />
        {computerToMove.value ? "is thinking…" : "to move"}
        {seatOf(mover) !== "human" && <Icon name="computer" />}
      </p>
      <ol aria-label="The turns after this one">
        {later.map((player, ahead) => (
          <li key={rules.turn + ahead}>
            <PlayerChip player={player} />
          </li>
        ))}
      </ol>
    </div>
  );
}
