import { glossary } from "./glossary.ts";
import { showHelp } from "./HelpDialog.tsx";

const linked = glossary
  .flatMap(({ entries }) => entries)
  .flatMap(({ term, linked }) => (linked ? [{ term, word: linked }] : []));
/** With the signs beside it, since a line may otherwise break on either side of a button. */
const anyWord = new RegExp(`(\\(?\\b(?:${linked.map(({ word }) => word.source).join("|")})\\b[.,:)]*)`, "i");

/** A text in which the first use of each word that a newcomer may not know opens the glossary. */
export function Glossed({ text }: { text: string }) {
  const seen = new Set<string>();
  return (
    <>
      {text.split(anyWord).map((part, index) => {
        const entry = index % 2 === 1 && linked.find(({ word }) => word.test(part));
        if (!entry || seen.has(entry.term)) return part;
        seen.add(entry.term);
        const [before, after] = part.split(entry.word);
        return (
          <span key={index} class="gloss">
            {before}
            <button type="button" title="What this means" onClick={() => showHelp(entry.term)}>
              {part.match(entry.word)?.[0]}
            </button>
            {after}
          </span>
        );
      })}
    </>
  );
}
