// The line of play, with the other moves tried at each step in brackets.
import { useLayoutEffect } from "preact/hooks";
import { judgementOf } from "../answers/judgements.ts";
import { toldSteps } from "../answers/narration.ts";
import { deleteMove, goTo, goToEnd, scene, stepBack, stepForward } from "../state/changes.ts";
import { Button } from "../ui/Button.tsx";
import { playerColour, playerTag } from "../ui/PlayerChip.tsx";
import { useScrollSigns } from "../ui/use-scroll-signs.ts";
import { MoveNote } from "./review/MoveNote.tsx";

export function MovesSoFar() {
  const strip = useScrollSigns<HTMLOListElement>();
  const { history = [], line = [] } = scene.value?.game ?? {};
  const steps = toldSteps.value;
  useLayoutEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>("[aria-current]");
    const { offsetLeft = 0, offsetWidth = 0 } = current ?? {};
    const room = strip.current?.clientWidth ?? 0;
    // Centred; or, if it is wider than the strip, showing the mark at its end.
    strip.current?.scrollTo({
      left: offsetLeft + Math.max((offsetWidth - room) / 2, offsetWidth + 2 - room),
    });
  }, [steps, judgementOf(history)]);
  if (!scene.value) return null;

  const played = history.length;
  const isAtEnd = played === line.length && !steps.at(-1)?.others.length;
  return (
    <section class="moves-so-far" aria-label="Moves so far">
      <div class="walk">
        <Button icon="first" label="To the start" disabled={played === 0} onClick={() => goTo([])} />
        <Button icon="back" label="One move back" disabled={played === 0} onClick={stepBack} />
        <Button icon="forward" label="One move on" disabled={isAtEnd} onClick={stepForward} />
        <Button icon="last" label="To the end" disabled={isAtEnd} onClick={goToEnd} />
      </div>
      {played === 0 && isAtEnd && <p class="hint">No moves yet</p>}
      <ol ref={strip}>
        {steps.map(({ made, others }, depth) => {
          if (!made && others.length === 0) return null;
          const mover = made?.mover;
          const go = (last: string) => () => goTo([...line.slice(0, depth), last]);
          return (
            <li
              key={depth}
              style={{ "--player": mover && depth < played ? playerColour(mover) : "var(--line)" }}
            >
              {made && (
                <button
                  type="button"
                  data-move={made.move}
                  aria-current={depth + 1 === played ? "step" : undefined}
                  title={mover ? `Move ${depth + 1}, by Player ${mover}` : undefined}
                  onClick={go(made.move)}
                >
                  {mover && <small>{playerTag(mover)}</small>} {made.words}
                  <MoveNote history={line.slice(0, depth + 1)} />
                </button>
              )}
              {others.map(({ move, words, goesOn }) => (
                <button
                  key={move}
                  type="button"
                  class="variation"
                  title="Another move tried here"
                  onClick={go(move)}
                >
                  ({words}
                  {goesOn && "…"})
                </button>
              ))}
            </li>
          );
        })}
      </ol>
      <Button
        once
        icon="trash"
        label="Delete this move and all after it"
        disabled={played === 0}
        onClick={deleteMove}
      />
    </section>
  );
}
