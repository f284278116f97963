import { Glossed } from "../../help/Glossed.tsx";
import { raised } from "../../ui/words.ts";
import { DataTable } from "./DataTable.tsx";
import type { ResultProps } from "./Notes.tsx";
import { Scroller } from "./Scroller.tsx";

const mostHeaps = 600;

export function QuotientResults({ report: { outline, rows } }: ResultProps) {
  const { headline, presentation } = outline;
  const stages = rows.filter(({ order }, heap) => order !== (rows[heap - 1]?.order ?? 1));
  if (!presentation) return null;
  const { generators, relations, pPortion } = presentation;
  const lists = { Generators: generators, Relations: relations, "P portion": pPortion };
  return (
    <>
      <p class="lab-notes">
        <Glossed text={headline} />
      </p>
      <section class="card stack" aria-label="Presentation">
        <p class="hint">
          Multiply the elements of your heaps, and simplify by the relations. The player to move loses exactly
          if the result is in the P portion.
        </p>
        <dl class="lab-language">
          {Object.entries(lists).map(([title, items]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>
                <Scroller look="lab-relations" label={title}>
                  <p>{items.map((item) => raised(item).replaceAll(" ", "\u00a0")).join(", ") || "none"}</p>
                </Scroller>
              </dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="card stack" aria-labelledby="lab-heaps">
        <h3 id="lab-heaps" class="eyebrow">
          The element of each heap
        </h3>
        <ol class="lab-heaps">
          {rows.slice(0, mostHeaps).map(({ heap, element }) => (
            <li key={heap}>
              <span class="hint">{heap}</span> {raised(String(element))}
            </li>
          ))}
        </ol>
        {rows.length > mostHeaps && <p class="hint">The first {mostHeaps} heaps. An export has them all.</p>}
      </section>
      <DataTable label="Where the quotient grows" columns={["heap", "order", "p_portion"]} rows={stages} />
    </>
  );
}
