// The game and the open screen as JSON. The browser's history holds all these fields, and a link some of them: see
// ../links/offers.ts. Links are promised for ever: fields may be added, but none may change its meaning.
import { deckIn } from "./deck.ts";
import type { Game, Layout } from "./game.ts";
import { Reveal } from "./reveal.ts";
import { seatsIn } from "./seats.ts";
import { screenStateOf } from "./slices.ts";
import { layoutsIn, listIn, stageIn, textsIn } from "./untrusted.ts";
import { allLines, lineThrough, type Variation, withLine } from "./variations.ts";
import { firstWork, type Work } from "./work.ts";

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
    view: screenStateOf(work.screen)?.view?.(work),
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
  const screen = screenStateOf(fields.screen);
  const arrived: Work = {
    ...work,
    ...moreIn(fields.more),
    screen: screen?.id ?? "play",
    chrome: chromeIn(fields),
    students,
    isUntouched: fields.position === undefined || fields.untouched === true,
    reveal: students ? Reveal.nothing : (stageIn(fields.reveal) ?? Reveal.why),
    seats: seatsIn(fields.seats),
  };
  return screen?.withView?.(arrived, fields.view, deckKey) ?? arrived;
}
