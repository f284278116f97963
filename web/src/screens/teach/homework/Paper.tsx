import { Glossed } from "../../../help/Glossed.tsx";
import type { TermView } from "../../../solver/protocol.ts";
import { ask } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { shortened } from "../../../ui/words.ts";
import { Picture } from "../Picture.tsx";
import { useLegibleFigures } from "../use-legible-figures.ts";
import { ExerciseKey } from "./ExerciseKey.tsx";
import { needsHeight, needsWidth } from "./room.ts";
import type { Sheet } from "./sheet.ts";

/** Just over 7 pt. */
const leastLabelPixels = 9.6;

function Instructions({ model }: { model: string }) {
  const { answer } = useAnswer(model, () => ask("describe", { position: model }));
  if (!answer) return null;
  const { terms, rules } = answer;
  return (
    <p>
      {[...new Set(terms.map(({ title, rules: move }) => `${title}: ${move} `))]}
      {terms.length > 1 && "A move is made in one game of the mover's choice. "}
      <Glossed text={`${rules.goalWords} ${rules.orderWords}`} /> Player {answer.upcoming[0]} starts. For each
      position, say who wins with best play, and give a winning first move if there is one.
    </p>
  );
}

/** The picture gives a graph, whose notation may be a code that nobody can read. */
const nameOf = ({ drawn, title, caption }: TermView) => (drawn === "graph" ? title : caption);

/** Its heading leaves out the rules, which the instructions give in words. */
function Exercise({ position, withKey }: { position: string; withKey: boolean }) {
  const terms = useAnswer(position, () => ask("describe", { position })).answer?.terms;
  return (
    <li data-wide={terms?.some(needsWidth)} data-tall={terms?.some(needsHeight)}>
      {terms && <code>{shortened(terms.map(nameOf).join(" + "), 160)}</code>}
      <Picture position={position} />
      {withKey ? (
        <ExerciseKey position={position} />
      ) : (
        <p class="blanks">
          <span>Winner</span>
          <span>Move</span>
        </p>
      )}
    </li>
  );
}

export function Paper({ model, seed, positions, withKey }: Sheet & { withKey: boolean }) {
  useLegibleFigures(leastLabelPixels);
  return (
    <article class="card stack sheet">
      <h2>
        {withKey ? "Key" : "Exercises"} <span class="hint">sheet {seed}</span>
      </h2>
      <Instructions model={positions[0] ?? model} />
      <ol>
        {positions.map((position) => (
          <Exercise key={position} position={position} withKey={withKey} />
        ))}
      </ol>
    </article>
  );
}
