import { note, passingPart } from "../state/store.ts";
import { Dialog, lingering } from "../ui/Dialog.tsx";
import { openTyped } from "./link.ts";

const linkReadings = passingPart("linkReadings");
const close = () => note({ linkReadings: null });

async function choose(position: string): Promise<void> {
  await openTyped(position);
  setTimeout(close, lingering);
}

/** The text, with the stretch in which it differs from the other marked. */
function Difference({ text, other }: { text: string; other: string }) {
  const [own, others] = [text, other].map((each) => each.split(/(?<=[ ,;])|(?= )/)) as [string[], string[]];
  const shortest = Math.min(own.length, others.length);
  let [before, after] = [0, 0];
  while (before < shortest && own[before] === others[before]) before++;
  while (before + after < shortest && own.at(-1 - after) === others.at(-1 - after)) after++;
  return (
    <code>
      {own.slice(0, before).join("")}
      <mark>{own.slice(before, own.length - after).join("")}</mark>
      {own.slice(own.length - after).join("")}
    </code>
  );
}

/** A typed link has no version, so nothing tells which release it was written for. */
export function LinkReadingsDialog() {
  if (!linkReadings.value) return null;
  const { meant, earlier } = linkReadings.value;
  const choices = [
    { title: "As it would be read on paper", text: meant, other: earlier },
    { title: "As nimlab read it before version 0.3", text: earlier, other: meant },
  ];
  return (
    <Dialog title="Which game do you mean?" onClose={close}>
      <p>This link can be read in two ways.</p>
      <ul class="link-readings">
        {choices.map(({ title, text, other }) => (
          <li key={title}>
            <button type="button" class="link-reading" onClick={({ detail }) => detail < 2 && choose(text)}>
              <strong>{title}</strong>
              <Difference text={text} other={other} />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
