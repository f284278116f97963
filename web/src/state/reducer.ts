// The one function that changes the state. It is pure, and returns the same parts where nothing changed.
import type { Action, WorkAction } from "./actions.ts";
import { type Deck, isSameDeck } from "./deck.ts";
import { withDesk } from "./desk.ts";
import { withFields } from "./fields.ts";
import { withForm, withLatestForms, withTypedForms, withTyping } from "./forms.ts";
import { type Game, isSameLine } from "./game.ts";
import { opensGame, replacesGame } from "./other-game.ts";
import { passingAfter } from "./passing-after.ts";
import { patched } from "./patched.ts";
import { Reveal } from "./reveal.ts";
import type { State } from "./state.ts";
import { redone, undone, withStep } from "./undo.ts";
import { latestDeck, type Work } from "./work.ts";

/** Each position starts at its explanation's first step, and another start ends a puzzle. */
function withGame(work: Work, game: Game): Work {
  return {
    ...work,
    game,
    isUntouched: false,
    drafting: null,
    why: isSameLine(game, work.game) ? work.why : patched(work.why, { reading: null }),
    puzzle: game.start === work.game?.start ? work.puzzle : null,
  };
}

/** A slide that is open under Play follows the edits to its deck. */
function following(showing: Work["showing"], from?: Deck, deck?: Deck | null): Work["showing"] {
  if (!showing || !from || !deck || !isSameDeck(from, showing.deck)) return showing;
  const slide = from.slides[showing.index];
  const index = slide ? deck.slides.indexOf(slide) : -1;
  if (index >= 0) return { deck, index };
  const isThere =
    deck.slides.length >= from.slides.length && deck.slides[showing.index]?.position === slide?.position;
  return isThere ? { deck, index: showing.index } : null;
}

function withDecks(work: Work, changes: Record<string, Deck | null>): Work {
  const kept = Object.entries({ ...work.decks, ...changes }).filter(([, deck]) => deck !== null);
  const decks = Object.fromEntries(kept) as Work["decks"];
  const isGone = typeof work.chosenDeck === "string" && !decks[work.chosenDeck];
  const showing = Object.entries(changes).reduce(
    (open, [key, deck]) => following(open, work.decks[key], deck),
    work.showing,
  );
  return { ...work, decks, showing, chosenDeck: isGone ? latestDeck(decks) : work.chosenDeck };
}

function workAfter(work: Work, action: WorkAction): Work {
  const allowed = (stage: number) => (work.students ? Reveal.nothing : stage);
  switch (action.type) {
    case "game opened": {
      const { screen = work.screen, seats = work.seats } = action;
      return { ...withGame(work, action.game), screen, seats, showing: null };
    }
    case "game edited": {
      const { screen = work.screen, seats = work.seats } = action;
      return { ...withGame(work, action.game), screen, seats };
    }
    case "move made": {
      // The clicker's move is to be seen, so the board takes the explanation's place.
      const why = action.isClick ? patched(work.why, { enlarged: false }) : work.why;
      return withGame({ ...work, why }, action.game);
    }
    case "moves walked":
      return withGame(work, action.game);
    case "slide shown": {
      const { deck, index } = action;
      return {
        ...withGame(work, action.game),
        screen: "play",
        showing: { deck, index },
        reveal: allowed(deck.slides[index]?.reveal ?? Reveal.nothing),
        why: { enlarged: false, wanted: deck.slides[index]?.why || null, reading: null },
      };
    }
    case "visited":
      return withFields({ ...work, game: action.game }, action.fields, action.deckKey);
    case "reloaded":
      return withDesk(work, action.desk);
    case "screen chosen":
      return patched(work, { screen: action.screen });
    case "presenting started":
      return patched(work, {
        screen: work.screen === "simulator" ? work.screen : "play",
        chrome: "presenter",
      });
    case "presenting stopped":
      return patched(work, { chrome: "full" });
    case "revealed":
      return patched(work, { reveal: allowed(action.stage) });
    case "explained":
      // The clicker's way into an explanation also reveals it.
      return patched(work, {
        why: patched(work.why, action.why),
        reveal: action.isClick ? allowed(Reveal.why) : work.reveal,
      });
    case "seated":
      return String(action.seats) === String(work.seats)
        ? work
        : { ...work, seats: action.seats, isUntouched: false };
    case "computer failed":
      // Or it would fail again at once.
      return action.isReply ? { ...work, seats: [] } : work;
    case "simulation set":
      return patched(work, { simulation: patched(work.simulation, action.simulation) });
    case "deck chosen":
      return patched(work, { chosenDeck: action.deck });
    case "deck written":
      return withDecks(
        {
          ...work,
          chosenDeck: action.key,
          showing: work.decks[action.key] ? work.showing : following(work.showing, action.from, action.deck),
        },
        { [action.key]: action.deck },
      );
    case "deck deleted":
      return work.decks[action.key] ? withDecks(work, { [action.key]: null }) : work;
    case "deck left":
      return patched(work, { showing: null });
    case "deck ended":
      return work.showing && !work.showing.hasEnded
        ? { ...work, showing: { ...work.showing, hasEnded: true } }
        : work;
    case "clicked back":
      return { ...work, ...action.click };
    case "slice changed":
      return action.after(work);
    case "form filled": {
      const { study, fields } = action;
      const isNews = patched(work.forms[study] ?? {}, fields) !== work.forms[study];
      return isNews ? withTyping(work, study, fields) : work;
    }
    case "form replaced":
      return withForm(work, action.study, action.form);
    case "forms forgotten":
      return withTypedForms(work, { removed: { [action.study]: action.forms } });
    case "forms resumed":
      return withLatestForms(work);
    case "file chosen": {
      const { study, file } = action;
      const named = withForm(work, study, { ...work.forms[study], file: file?.name ?? "" });
      return file ? { ...named, files: { ...named.files, [study]: file } } : named;
    }
  }
}

/** Undo stops at what the user changed, and passes over where they only looked. */
function isStep(action: WorkAction): boolean {
  switch (action.type) {
    case "moves walked":
    case "screen chosen":
    case "presenting started":
    case "presenting stopped":
    case "explained":
    case "deck chosen":
    case "deck ended":
    case "computer failed":
    case "forms resumed":
    case "reloaded":
      return false;
    // A reply is undone with the move before it, or it would only be played again.
    case "move made":
      return !action.isReply;
    case "slice changed":
      return !action.isLook;
    default:
      return true;
  }
}

function withWork(
  before: State,
  action: Action,
  changes: Partial<Pick<State, "work" | "steps">> = {},
): State {
  const after = patched<State>(before, changes);
  return patched(after, { passing: passingAfter(before, after, action) });
}

/** What another tab did goes into every step too, or Undo here would take it back. */
function inEveryStep(state: State, updated: (work: Work) => Work): State {
  const { work, steps } = state;
  const [past, future] = [steps.past.map(updated), steps.future.map(updated)];
  return { ...state, work: updated(work), steps: { ...steps, past, future } };
}

function numbered(before: State, work: Work, action: WorkAction): Work {
  const isOther = opensGame(before, work, action) || replacesGame(before, work, action);
  return isOther ? { ...work, gameNumber: work.gameNumber + 1 } : work;
}

export function reduce(state: State, action: Action): State {
  const { work, steps } = state;
  switch (action.type) {
    case "noted":
      return patched(state, { passing: patched(state.passing, action.passing) });
    case "settings changed":
      return patched(state, { settings: patched(state.settings, action.settings) });
    case "undo":
      return withWork(state, action, undone(steps, work));
    case "redo":
      return withWork(state, action, redone(steps, work));
    case "decks read":
      return inEveryStep(state, (each) => withDecks(each, action.decks));
    case "forms read":
      return inEveryStep(state, (each) => withTypedForms(each, action.changes));
    default: {
      const changed = numbered(state, workAfter(work, action), action);
      const isRecorded = changed !== work && isStep(action);
      return withWork(state, action, {
        work: changed,
        steps: isRecorded ? withStep(steps, work, action.merge) : steps,
      });
    }
  }
}
