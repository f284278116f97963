import { resumeSearch, shown, stopSearch } from "../answers/analysis.ts";
import { markOf, nimberText, percent, playersNamed } from "../boards/marks.ts";
import { Glossed } from "../help/Glossed.tsx";
import { orderName } from "../solver/analyse.ts";
import type { Description, Solution } from "../solver/protocol.ts";
import { hasEnded, open } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { Reveal } from "../state/reveal.ts";
import { forStudents, reveal, setReveal, workPart } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { PlayerChip } from "../ui/PlayerChip.tsx";
import { Progress } from "../ui/Progress.tsx";
import { useLingering } from "../ui/use-lingering.ts";
import { useSteadyHeight } from "../ui/use-steady-height.ts";
import { raised, shortened } from "../ui/words.ts";
import { AdviceNote } from "./AdviceNote.tsx";
import { headlineOf } from "./headline.ts";
import { TooLarge } from "./TooLarge.tsx";

const showing = workPart("showing");
const stageNames = ["the winner", "the value", "the moves", "why"];

export function revealMore(): void {
  setReveal(Math.min(Reveal.why, reveal.value + 1));
}

export function toggleHidden(): void {
  setReveal(reveal.value === Reveal.nothing ? Reveal.why : Reveal.nothing);
}

function Value({ solution, description }: { solution: Solution; description: Description }) {
  const { nimber, genus, tame, ranking, chances, payoffs, incomplete } = solution;
  const byPlayer = (values: string[]) =>
    values.map((value, index) => (
      <span key={index} class="of-player">
        <PlayerChip player={index + 1} /> {value}
      </span>
    ));
  const isOutOfReach = shown.value.state !== "searching" && incomplete.includes("nimber");
  const facts = {
    Nimber:
      nimber === null ? isOutOfReach && "out of reach" : <strong id="nimber">{nimberText(nimber)}</strong>,
    Genus: genus && (
      <span id="genus">
        <strong>{shortened(raised(genus), 24)}</strong> <Glossed text={tame ? "tame" : "wild"} />
      </span>
    ),
    Class: solution.class,
    Ranking:
      description.rules.players > 2 && ranking?.map((player) => <PlayerChip key={player} player={player} />),
    Chances:
      chances && byPlayer(chances.map((chance) => (chance.length > 15 ? `≈ ${percent(chance)}` : chance))),
    Payoffs: payoffs && byPlayer(payoffs.map(String)),
  };
  return (
    <dl class="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>
                <Glossed text={name} />
              </dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function BothOrders({ description }: { description: Description }) {
  const { solution, otherOrder, state } = shown.value;
  // A deck may ask for the other order on its next slide.
  if (!otherOrder || description.over || showing.value) return null;
  const orders = [
    ["alternating", "Alternating", "P1 P2 P1 P2"],
    ["compensation", "Compensation", "P1 P2 P2 P1"],
  ];
  return (
    <dl class="both-orders">
      {orders.map(([name, title, turns]) => {
        const isCurrent = name === orderName(description);
        const mark = markOf(isCurrent ? solution : otherOrder, 1);
        return (
          <div key={name} data-order={name} aria-current={isCurrent || undefined}>
            <dt>
              <Glossed text={title ?? ""} /> <span>{turns}…</span>
            </dt>
            <dd style={{ color: mark.words ? mark.colour : undefined }}>
              {mark.words || (state === "searching" ? "…" : "Unknown")}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function SearchState({ description }: { description: Description }) {
  const { state, task, progress, solution, failure } = shown.value;
  const isSlow = useLingering(state === "searching" && description, 400);
  if (state === "stopped") {
    return (
      <div class="progress">
        <p class={failure ? "hint error-text" : "hint"}>{failure ?? "The search was stopped."}</p>
        <Button icon="play" onClick={resumeSearch}>
          {failure ? "Try again" : "Go on"}
        </Button>
      </div>
    );
  }
  if (isSlow)
    return (
      <Progress label={task ? `Working out ${task}` : "Searching"} value={progress} onStop={stopSearch} />
    );
  return state === "done" && solution?.status === "unknown" ? (
    <p class="hint reason">{solution.reason}</p>
  ) : null;
}

export function VerdictCard({ description }: { description: Description }) {
  const { solution, state } = shown.value;
  const card = useSteadyHeight(state === "searching");
  const { text, winner, colour } = headlineOf(description);
  const stage = hasEnded(description) ? Reveal.why : reveal.value;
  const isHidden = reveal.value === Reveal.nothing;
  const { model, sides } = description.rules;
  return (
    <section
      ref={card}
      class="card stack verdict-card"
      aria-labelledby="verdict-title"
      style={{ "--verdict": colour }}
    >
      <div>
        <h2 id="verdict-title" class="eyebrow">
          {hasEnded(description) ? "Game over" : "With best play"}
        </h2>
        <p id="verdict" data-winner={winner}>
          {text}
        </p>
        {!forStudents.value && (
          <Button
            icon={isHidden ? "eye-off" : "eye"}
            label={isHidden ? "Show all answers" : "Hide the answers"}
            onClick={toggleHidden}
          />
        )}
      </div>
      {model === "coalition" && <p class="hint">The coalition is {playersNamed(sides[0] ?? [])}.</p>}
      {stage >= Reveal.value && winner && solution?.status === "solved" && (
        <Value solution={solution} description={description} />
      )}
      <BothOrders description={description} />
      {description.advice && solution?.status === "unknown" && (
        <AdviceNote
          advice={description.advice}
          onMend={forStudents.value ? undefined : (mended) => open(mended).then(tellRefusal)}
        />
      )}
      <SearchState description={description} />
      {solution && <TooLarge solution={solution} />}
      {stage < Reveal.why && !forStudents.value && (
        <Button icon="eye" onClick={revealMore}>
          Reveal {stageNames[stage]}
        </Button>
      )}
    </section>
  );
}
