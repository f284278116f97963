import type { Notice } from "./notice.ts";

function notices(): Notice[] {
  const json = document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent;
  const rank = ({ libraries: [first = ""] }: Notice) => (first === "nimlab" ? "" : first.replace("@", ""));
  return (JSON.parse(json ?? "[]") as Notice[]).sort((a, b) => rank(a).localeCompare(rank(b), "en"));
}

/** The texts are wrapped and ruled for a terminal, which is wider than a phone. */
const paragraphsOf = (text: string) =>
  text
    .replace(/^\s*[-=]{10,}\s*$/gm, "")
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim());

export function Licences() {
  return (
    <>
      <p>
        You may copy, host and mail this page. It contains nimlab and the libraries below, and carries their
        licences with it.
      </p>
      <div class="help-licences">
        {notices().map(({ libraries, text }) => (
          <details key={libraries[0]}>
            <summary>{libraries.join(", ")}</summary>
            {paragraphsOf(text).map((paragraph, index) => (
              <p key={index}>{paragraph}</p>
            ))}
          </details>
        ))}
      </div>
    </>
  );
}
