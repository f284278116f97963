// The links to an exercise sheet.
import { asHandout, type Contents, type Offer, part } from "../../../links/offers.ts";
import type { Work } from "../../../state/work.ts";
import { handedSheet, ownSheet, teachTab } from "../slice.ts";
import { handedOut, type Sheet } from "./sheet.ts";

const noSheet = "There is no sheet yet.";

function withoutKey(given: Sheet | null): Contents | string {
  if (!given) return noSheet;
  return {
    opens: { screen: "sheet", ...asHandout },
    parts: part("the sheet's number and its positions", { view: handedOut(given) }),
  };
}

function withKey(given: Sheet | null): Contents | string {
  if (!given) return noSheet;
  return {
    opens: { screen: "teach" },
    parts: part("the sheet and the settings that made it", { view: { sheet: given } }),
  };
}

const students = {
  order: 0,
  title: "Sheet for students",
  noun: "sheet",
  hint: "It opens the sheet alone, without the key.",
};
const inEditor = { screen: "teach", when: (work: Work) => teachTab.of(work) === "exercises" } as const;

export const sheetOffers: Offer[] = [
  { ...students, ...inEditor, contents: (work) => withoutKey(ownSheet.of(work)) },
  {
    ...inEditor,
    order: 1,
    title: "Sheet with key",
    noun: "sheet-with-key",
    isForTeachers: true,
    contents: (work) => withKey(ownSheet.of(work)),
  },
  { ...students, screen: "sheet", contents: (work) => withoutKey(handedSheet.of(work)) },
];
