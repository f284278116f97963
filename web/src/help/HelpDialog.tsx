import { useLayoutEffect, useRef } from "preact/hooks";
import { registerDialog } from "../registry/dialogs.tsx";
import { open } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { chrome, note, passingPart } from "../state/store.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { examples, sources } from "./contents.ts";
import { glossary } from "./glossary.ts";
import { Licences } from "./Licences.tsx";

interface PartProps {
  onClose(): void;
}

const topic = passingPart("helpTopic");

function Introduction() {
  return (
    <>
      <p>
        nimlab plays and solves games like Nim. The players take turns, everyone has the same moves, and the
        last move decides who wins. The line at each board gives its rules. In <strong>Nim</strong> you take
        counters from one pile. In <strong>Grim</strong> you delete a vertex of a graph, and any vertex left
        without a neighbour goes too.
      </p>
      <p>
        <strong>To play,</strong> press a counter, a vertex or a square. Unless the answers are hidden, each
        move is marked with who wins after it: P1 for Player 1, P2 for Player 2. A solid mark is a winning
        move.
      </p>
      {chrome.value === "full" && (
        <>
          <p>
            <strong>To play the computer,</strong> choose it as your opponent, beside the game's rules. Its
            five levels go from random to perfect. After the game, a review marks the mistakes.
          </p>
          <p>
            <strong>To set your own position,</strong> choose Edit and draw, or type it in the bar under the
            board. It is solved as you go, and Why explains the verdict step by step.
          </p>
          <p>
            <strong>To invent a game,</strong> type its rule under Write, or change one from the gallery
            there. A picture shows who wins each small position. For many rules nimlab also proves a theorem,
            which says who wins at every size.
          </p>
          <p>
            The <strong>Simulator</strong> seats three or more players. <strong>Teach</strong> has slides and
            exercise sheets. <strong>Equal</strong> compares two games, and the <strong>Lab</strong> makes
            tables and tests conjectures. Undo takes back any change.
          </p>
        </>
      )}
    </>
  );
}

function Notation({ onClose }: PartProps) {
  function show(position: string) {
    onClose();
    open(position, { screen: "play" }).then(tellRefusal);
  }
  return (
    <>
      <p>One line names any position. Press an example to open it.</p>
      {examples.map(([heading, positions]) => (
        <section key={heading} class="help-examples">
          <h3 class="eyebrow">{heading}</h3>
          {positions.map(([position, meaning]) => (
            <button key={position} type="button" onClick={() => show(position)}>
              <code>{position}</code> <span class="hint">{meaning}</span>
            </button>
          ))}
        </section>
      ))}
    </>
  );
}

function Glossary() {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The dialog opens after its content is in place.
    requestAnimationFrame(() =>
      list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }),
    );
  }, []);
  const topics = glossary.filter(
    ({ needsWholePage, entries }) =>
      !needsWholePage || chrome.value === "full" || entries.some(({ term }) => term === topic.value),
  );
  return (
    <div ref={list} class="glossary stack">
      {topics.map(({ title, entries }) => (
        <section key={title}>
          <h3 class="eyebrow">{title}</h3>
          <dl>
            {entries.map(({ term, meaning }) => (
              <div key={term} aria-current={term === topic.value || undefined}>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

function Sources() {
  return (
    <>
      <p>nimlab follows four sources. It computes every result itself.</p>
      <ul class="stack help-sources">
        {sources.map(([authors, title, gives]) => (
          <li key={authors}>
            {authors}
            {title && ", "}
            <cite>{title}</cite>: {gives}.
          </li>
        ))}
      </ul>
    </>
  );
}

const parts = { Introduction, Notation, Glossary, Sources, Licences };

function HelpDialog({ onClose }: PartProps) {
  // The examples would lead out of a handout.
  const offered = Object.entries(parts).filter(([name]) => name !== "Notation" || chrome.value === "full");
  const [chosen, Part] = offered.find(([name]) => name === topic.value) ?? ["Glossary", Glossary];
  const tabs = useRef<HTMLDivElement>(null);
  function choose(helpTopic: string) {
    note({ helpTopic });
    tabs.current?.closest("dialog")?.scrollTo(0, 0);
  }
  return (
    <Dialog title="Help" onClose={onClose}>
      <div ref={tabs} class="help-parts">
        <Segmented
          label="Part of the help"
          value={chosen}
          options={offered.map(([name]) => ({ value: name, label: name }))}
          onChange={choose}
        />
      </div>
      <Part onClose={onClose} />
    </Dialog>
  );
}

const openDialog = registerDialog(HelpDialog);

/** Opens the help at one of its parts, or at a term of the glossary. */
export function showHelp(helpTopic = "Introduction"): void {
  note({ helpTopic });
  openDialog();
}
