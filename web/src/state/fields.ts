// The game and the open screen as JSON. The browser's history holds all these fields, and a link some of them: see
// ../links/offers.ts. Links are promised for ever: fields may be added, but none may change its meaning.
import { type Deck, deckIn } from "./deck.ts";
import { withForm } from "./forms.ts";
import type { Game, Layout } from "./game.ts";
import { Reveal } from "./reveal.ts";
import { seatsIn } from "./seats.ts";
import { handedOut, handedSheetIn, sheetIn } from "./sheet.ts";
import { formIn } from "./typed-forms.ts";
import { layoutsIn, listIn, stageIn, textIn, textsIn } from "./untrusted.ts";
import { allLines, lineThrough, type Variation, withLine } from "./variations.ts";
import { firstWork, openDeckOf, screenIds, type Work } from "./work.ts";

export interface PageState {
  /** Where play started. */
  position?: string;
  history?: string[];
  /** Every line tried, main line first, if there is more to them than `history`. */
  lines?: string[][];
  /** The line on the screen, if it is not the one that goes on from `history` by main lines. */
  line?: string[];
  layout?: (Layout | null)[];
  earlierRules?: string[];
  /** The position is the one that the page starts with, and nobody has touched it. */
  untouched?: true;
  seats?: string[];
  /** See Reveal. Left out when everything shows. */
  reveal?: number;
  /** Left out for "play". */
  screen?: string;
  /** What that screen shows. */
  view?: unknown;
  chrome?: "presenter" | "embed";
  students?: true;
  /** What stands beside the game on the Play screen. */
  more?: { deck?: unknown; puzzle?: unknown; why?: unknown };
}

export const firstPosition = "grim(wheel(7))";

/** Without the fields that are undefined. */
export function given<Value extends object>(fields: Value): Value {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Value;
}

function viewOf(work: Work): unknown {
  switch (work.screen) {
    case "play":
      return undefined;
    case "simulator":
      return { seats: work.seats };
    case "teach":
      return work.teachTab === "decks" ? { deck: openDeckOf(work) } : { sheet: work.sheet };
    case "sheet":
      return work.handedSheet ? handedOut(work.handedSheet) : undefined;
    case "equal":
      return work.equal;
    case "lab":
      return { study: work.study, form: work.forms[work.study] ?? {} };
  }
}

function moreOf({ showing, puzzle, why, reveal }: Work): PageState["more"] {
  const more = given({
    deck: showing ? { ...showing.deck, slide: showing.index } : undefined,
    puzzle: puzzle ?? undefined,
    why:
      why.enlarged && reveal === Reveal.why
        ? (why.reading ?? { account: why.wanted ?? "", step: 0 })
        : undefined,
  });
  return Object.keys(more).length > 0 ? more : undefined;
}

/** All the fields, with a teacher's answers. It is not for links. */
export function fieldsOf(work: Work): PageState {
  const {
    start,
    history = [],
    line = [],
    variations = [],
    layouts = [],
    earlierRules = [],
  } = work.game ?? {};
  const lines = allLines(variations);
  return given({
    position: start,
    history: history.length > 0 ? history : undefined,
    lines: lines.length > 1 || (lines[0]?.length ?? 0) > history.length ? lines : undefined,
    line: String(line) === String(lineThrough(variations, history)) ? undefined : line,
    earlierRules: earlierRules.length > 0 ? earlierRules : undefined,
    untouched: work.isUntouched || undefined,
    layout: layouts.some(Boolean) ? layouts : undefined,
    seats: work.seats.length > 0 ? work.seats : undefined,
    reveal: work.reveal === Reveal.why ? undefined : work.reveal,
    screen: work.screen === "play" ? undefined : work.screen,
    view: viewOf(work),
    chrome: work.chrome === "presenter" || work.chrome === "embed" ? work.chrome : undefined,
    students: work.students || undefined,
    more: moreOf(work),
  });
}

export function gameIn(fields: PageState): Game {
  const history = textsIn(fields.history);
  const variations = listIn(fields.lines).reduce<Variation[]>(
    (tree, line) => withLine(tree, textsIn(line)),
    [],
  );
  return {
    start: typeof fields.position === "string" ? fields.position : firstPosition,
    history,
    line: fields.line ? textsIn(fields.line) : lineThrough(variations, history),
    variations,
    layouts: layoutsIn(fields.layout),
    earlierRules: textsIn(fields.earlierRules),
  };
}

export function equalIn(value: unknown): Work["equal"] {
  const { a, b } = Object(value);
  return typeof a === "string" && typeof b === "string" ? { a, b } : firstWork.equal;
}

/** A deck that arrives never replaces one of the user's own. It is taken for one only if it is, or was, that deck. */
function choiceOf({ decks }: Work, deck: Deck, deckKey = ""): string | Deck {
  const json = JSON.stringify(deck);
  const keys = Object.keys(decks);
  const equal = keys.filter((key) => JSON.stringify(decks[key]) === json);
  return equal.find((key) => key === deckKey) ?? equal[0] ?? keys.find((key) => key === deckKey) ?? deck;
}

function viewIn(work: Work, view: unknown, deckKey?: string): Partial<Work> {
  const parts = Object(view);
  switch (work.screen) {
    case "play":
      return {};
    case "simulator":
      return Array.isArray(parts.seats) ? { seats: seatsIn(parts.seats) } : {};
    case "teach": {
      const deck = deckIn(parts.deck);
      return {
        teachTab: "sheet" in parts ? "exercises" : "decks",
        chosenDeck: deck?.slides.length ? choiceOf(work, deck, deckKey) : work.chosenDeck,
        sheet: sheetIn(parts.sheet) ?? work.sheet,
      };
    }
    case "sheet":
      return { handedSheet: handedSheetIn(view) };
    case "equal":
      return { equal: equalIn(view) };
    case "lab": {
      const study = textIn(parts.study) || firstWork.study;
      return parts.form ? withForm({ ...work, study }, study, formIn(parts.form)) : { study };
    }
  }
}

function moreIn(more: unknown): Pick<Work, "showing" | "puzzle" | "why"> {
  const parts = Object(more);
  const [deck, index] = [deckIn(parts.deck), Number(Object(parts.deck).slide)];
  const { player } = Object(parts.puzzle);
  const { account, step, picked } = Object(parts.why);
  const reading = given({
    account,
    step: Number.isInteger(step) ? step : 0,
    picked: picked ? textsIn(picked) : undefined,
  });
  return {
    showing: deck?.slides[index] ? { deck, index } : null,
    puzzle: Number.isInteger(player) ? { player } : null,
    why: typeof account === "string" ? { enlarged: true, wanted: account || null, reading } : firstWork.why,
  };
}

function chromeIn({ chrome, students }: PageState): Work["chrome"] {
  if (chrome === "embed") return "embed";
  if (students === true) return "handout";
  return chrome === "presenter" ? "presenter" : "full";
}

/** Takes on all the fields but the game's. What the user has on the other screens stays as it is. */
export function withFields(work: Work, fields: PageState, deckKey?: string): Work {
  const students = fields.students === true;
  const arrived: Work = {
    ...work,
    ...moreIn(fields.more),
    screen: screenIds.find((id) => id === fields.screen) ?? "play",
    chrome: chromeIn(fields),
    students,
    isUntouched: fields.position === undefined || fields.untouched === true,
    reveal: students ? Reveal.nothing : (stageIn(fields.reveal) ?? Reveal.why),
    seats: seatsIn(fields.seats),
  };
  return { ...arrived, ...viewIn(arrived, fields.view, deckKey) };
}
