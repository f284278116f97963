// What the Lab makes of a game from the Write screen.
import { batch } from "@preact/signals";
import type { GameUse } from "../../registry/registry.ts";
import type { Sweep } from "../../solver/protocol.ts";
import { dispatch } from "../../state/store.ts";
import type { Form } from "../../state/work.ts";
import { replaceForm } from "./open-study.ts";

const opening = (study: string, formFor: (sweep: Sweep) => Form): Pick<GameUse, "when" | "run"> => ({
  when: ({ sweep }) => Boolean(sweep),
  run: ({ sweep }) =>
    batch(() => {
      if (sweep) replaceForm(formFor(sweep), study);
      dispatch({ type: "screen chosen", screen: "lab" });
    }),
});

export const labUses: GameUse[] = [
  {
    label: "Table",
    icon: "grid",
    order: 20,
    ...opening("table", ({ position, ranges }) => ({ position, ranges, versus: "", show: "nimbers" })),
  },
  { label: "Claim", icon: "flask", order: 21, ...opening("claim", ({ claim }) => ({ claim })) },
];
