import "./write.css";
import { useState } from "preact/hooks";
import { AdviceNote } from "../../panels/AdviceNote.tsx";
import { gameUses } from "../../registry/registry.ts";
import type { GameReading, RulesEdit, RulesView } from "../../solver/protocol.ts";
import { ask, refusalOf } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { addTerm, description, keptLayouts, open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { dispatch, work } from "../../state/store.ts";
import { typingIn } from "../../state/undo.ts";
import { gameAdjusted, gameTyped, openGameOf, textOf } from "../../state/written-games.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { useLingering } from "../../ui/use-lingering.ts";
import { Editor } from "./editor/Editor.tsx";
import { Picture } from "./picture/Picture.tsx";
import { Shelf } from "./Shelf.tsx";
import { Sliders } from "./Sliders.tsx";
import { TheoremNote } from "./TheoremNote.tsx";
import { Trial } from "./Trial.tsx";
import { useLatest } from "./use-latest.ts";
import { useTrial } from "./use-trial.ts";

/** A text is wrong for most of the time that it is typed, so a mistake shows only in a pause. */
const faultPauseMs = 500;

function Ways({ rules, onChange }: { rules: RulesView; onChange(edit: RulesEdit): void }) {
  const counts = [...new Set([2, 3, 4, rules.players])];
  return (
    <div class="row">
      <Segmented
        label="Ending"
        value={rules.misere}
        options={[
          { value: false, label: "Normal" },
          { value: true, label: "Misère" },
        ]}
        onChange={(misere) => onChange({ misere })}
      />
      <Segmented
        label="Players"
        value={rules.players}
        options={counts.map((value) => ({ value, label: value === 2 ? "2 players" : String(value) }))}
        onChange={(players) => onChange({ players })}
      />
    </div>
  );
}

function Uses({ game, disabled }: { game: GameReading; disabled: boolean }) {
  const { position } = game;
  return (
    <section class="row write-uses" aria-label="Use this game">
      <Button
        kind="primary"
        icon="play"
        disabled={disabled}
        onClick={() => open(position, { screen: "play", layoutsFor: keptLayouts }).then(tellRefusal)}
      >
        Play it
      </Button>
      <Button
        icon="people"
        disabled={disabled}
        onClick={() => open(position, { screen: "simulator" }).then(tellRefusal)}
      >
        Simulate
      </Button>
      <Button
        once
        icon="plus"
        disabled={disabled || !description.value}
        onClick={() => addTerm({ addGames: position }, { screen: "play" }).then(tellRefusal)}
      >
        Add to the sum
      </Button>
      <span class="row write-makes">
        <span class="hint">Make a</span>
        {gameUses.map(({ label, icon, when, run }) => (
          <Button
            once
            key={label}
            icon={icon}
            disabled={disabled || when?.(game) === false}
            onClick={() => run(game)}
          >
            {label}
          </Button>
        ))}
      </span>
    </section>
  );
}

function Workshop({ text, gallery }: { text: string; gallery: string[] }) {
  const { answer, refusal } = useAnswer(text, () => ask("read-game", { text }));
  const game = useLatest(answer);
  const [point, setPoint] = useState<{ of: string; position: string }>();
  const trial = useTrial(point && point.of === game?.position ? point.position : game?.position);
  const fault = useLingering(refusal ?? false, faultPauseMs) ? refusal : undefined;

  async function changeRules(edit: RulesEdit): Promise<void> {
    try {
      const changed = await ask("read-game", { text, rules: edit });
      if ((textOf(openGameOf(work.peek())) ?? text) === text) dispatch(gameAdjusted(changed.text));
    } catch (failure) {
      tellRefusal(refusalOf(failure));
    }
  }

  return (
    <div class="write" data-axes={game?.axes.length ?? 0}>
      <div class="write-source">
        <Shelf text={text} gallery={gallery} title={game?.title} />
        <Editor
          text={text}
          fault={fault}
          onChange={(typed) => dispatch(gameTyped(typed, typingIn("game")))}
        />
        <p id="write-fault" class="error-text" role="alert">
          {fault && `${fault.line > 0 ? `Line ${fault.line}: ` : ""}${fault.reason}`}
        </p>
        {answer?.advice && trial.analysis.solution?.status !== "solved" && (
          <AdviceNote advice={answer.advice} onMend={(mended) => dispatch(gameTyped(mended))} />
        )}
        {game && (
          <Sliders sliders={game.sliders} isCurrent={game.text === text} disabled={Boolean(refusal)} />
        )}
        {game && <Ways rules={game.rules} onChange={changeRules} />}
      </div>
      {game && (
        <div class="write-views" data-stale={Boolean(fault)}>
          <Trial trial={trial} onBack={point?.of === game.position ? () => setPoint(undefined) : undefined} />
          {game.axes.length > 0 && (
            <Picture game={game} onOpen={(position) => setPoint({ of: game.position, position })} />
          )}
          <TheoremNote game={game} position={trial.description?.position} />
        </div>
      )}
      {game && <Uses game={game} disabled={!answer} />}
    </div>
  );
}

export function WriteScreen() {
  const gallery = useAnswer("gallery", () => ask("gallery", {})).answer?.texts;
  return gallery ? (
    <Workshop text={textOf(openGameOf(work.value)) ?? gallery[0] ?? ""} gallery={gallery} />
  ) : null;
}
