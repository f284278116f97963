import { Glossed } from "../../../help/Glossed.tsx";
import { ask } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { shortened } from "../../../ui/words.ts";
import { Picture } from "../Picture.tsx";
import { ExerciseKey } from "./ExerciseKey.tsx";
import type { Sheet } from "./sheet.ts";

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

/** The position without its rules, which the instructions give in words. */
function Heading({ position }: { position: string }) {
  const { answer } = useAnswer(position, () => ask("describe", { position }));
  return answer ? (
    <code>{shortened(answer.terms.map(({ caption }) => caption).join(" + "), 160)}</code>
  ) : null;
}

export function Paper({ model, seed, positions, withKey }: Sheet & { withKey: boolean }) {
  return (
    <article class="card stack sheet">
      <h2>
        {withKey ? "Key" : "Exercises"} <span class="hint">sheet {seed}</span>
      </h2>
      <Instructions model={positions[0] ?? model} />
      <ol>
        {positions.map((position) => (
          <li key={position}>
            <Heading position={position} />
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
        ))}
      </ol>
    </article>
  );
}
