// All of the page's state, as one immutable value. What the solver says of it is in ../answers.
import type { LinkReadings, Refusal } from "../solver/protocol.ts";
import type { Action } from "./actions.ts";
import type { Brought, Question } from "./brought.ts";
import type { Click } from "./clicks.ts";
import type { TypedForms } from "./typed-forms.ts";
import { noSteps, type Steps } from "./undo.ts";
import { firstWork, type Work } from "./work.ts";

/** The choices that belong to this browser. Storage keeps them, and Undo leaves them alone. */
export interface Settings {
  /** Null follows the system. */
  readonly theme: "light" | "dark" | null;
  /** Where a copy of this page can be reached by others, if not at its own address. */
  readonly publicAddress: string;
  /** The fingerprints of decks as they were when saved to a file, or opened from one. */
  readonly filedDecks: readonly string[];
}

export interface Toast {
  readonly text: string;
  /** An error stays until it is dismissed, or the work changes. */
  readonly error?: boolean;
  readonly button?: { readonly label: string; readonly action: Action };
}

/** What several components share for the moment. Nothing keeps it. */
export interface Passing {
  /** Whether pointing at a board edits it, rather than plays on it. */
  readonly editing: boolean;
  /**
   * What the computer has been asked for: one move at its seat's level, one perfect move, such a move as a press of the
   * clicker, or to go on moving.
   */
  readonly computer: "nothing" | "step" | "best" | "click" | "run";
  /**
   * How the position came to be on the screen: it is being set; a person moved, or the computer replied; the computer
   * moved when asked; or it was opened or walked to.
   */
  readonly arrival: "set" | "played" | "asked" | "shown";
  /** Counts the games opened, as opposed to edited or played. */
  readonly openings: number;
  readonly clicks: readonly Click[];
  /** The page was opened without a link, and offers the ways to start. */
  readonly isWelcoming: boolean;
  /** The part of the help to open at. */
  readonly helpTopic: string;
  /** A file that was offered inside a frame, which may have refused it without a word. */
  readonly framedFile: { readonly name: string; readonly text?: string } | null;
  /** The move under the pointer in a list, which its board previews. */
  readonly pointedMove: string | null;
  /** What the position bar holds while it differs from the position on the screen, and why that was refused. */
  readonly typedPosition: { readonly text: string; readonly refusal?: Refusal } | null;
  /** How many addresses are being opened. Until they are, the browser's history is ahead of the page. */
  readonly visits: number;
  /** Why the link that the page was opened with shows no position. */
  readonly linkFault: string | null;
  /** Of a typed link that waits for one of them to be chosen. */
  readonly linkReadings: LinkReadings | null;
  /** The graph file on the board, for the note on how it was read. */
  readonly brought: Brought | null;
  /** A graph file that waits for the user to choose its reading. */
  readonly question: Question | null;
  /** The keys of decks that storage would not take. */
  readonly unsavedDecks: readonly string[];
  /** The typed forms that storage does not hold. */
  readonly unsavedForms: TypedForms;
  /** The title of the offer that Share opens on, if not the first. */
  readonly wantedOffer: string;
  /** The open dialog, by the number that it was registered under. */
  readonly dialog: number | null;
  readonly toast: Toast | null;
  /** For screen readers. */
  readonly announcement: string;
  readonly isPortrait: boolean;
  /** A narrow screen that is used by touch. */
  readonly isPhone: boolean;
}

export interface State {
  readonly work: Work;
  readonly steps: Steps;
  readonly settings: Settings;
  readonly passing: Passing;
}

export const firstState: State = {
  work: firstWork,
  steps: noSteps,
  settings: { theme: null, publicAddress: "", filedDecks: [] },
  passing: {
    editing: false,
    computer: "nothing",
    arrival: "shown",
    openings: 0,
    clicks: [],
    isWelcoming: false,
    helpTopic: "",
    framedFile: null,
    pointedMove: null,
    typedPosition: null,
    visits: 0,
    linkFault: null,
    linkReadings: null,
    brought: null,
    question: null,
    unsavedDecks: [],
    unsavedForms: {},
    wantedOffer: "",
    dialog: null,
    toast: null,
    announcement: "",
    isPortrait: false,
    isPhone: false,
  },
};
