// What the page asks of core/api, and what it gets back. 64-bit numbers travel as decimal strings.

/** A position, named by where play started and the moves made since, so that the solver reuses its tables. */
export interface Line {
  position: string;
  history?: string[];
}

/** Any call answers this when its input is bad. Lines and columns count characters from 1. */
export interface Refusal {
  status: "error";
  reason: string;
  line: number;
  column: number;
  length: number;
}

/** The whole graph that play started on. Vertices are indices into `names`. */
export interface GraphView {
  names: string[];
  edges: [number, number][];
  directed: boolean;
  /** The vertices that are gone, or were isolated from the start in Grim. */
  removed: number[];
  /** Present when the graph was named, as in `wheel(6)`: its natural layout follows from it. */
  family?: { name: string; sizes: number[] };
}

export interface TermView {
  /** The game's keyword: "nim", "grim", "end-nim". */
  game: string;
  /** This term alone, in notation. */
  text: string;
  /** Pile sizes, or Chomp's row lengths. */
  piles: string[];
  /** The rest of the term: `set`, `code`, `k`, `s`, `t`, `rows`, `columns`. */
  settings: Record<string, string>;
  graph?: GraphView;
  /** The vertex under each token. */
  tokens?: number[];
  /** True when the board is too large to send; `piles` and `graph` are then left out or cut. */
  oversized?: boolean;
}

export interface RulesView {
  /** The rules in notation, one for each `;` clause, without `turn`. */
  clauses: string[];
  players: number;
  misere: boolean;
  model: "alliance" | "teams" | "versus-all" | "coalition" | "random" | "payoffs";
  opening: number[];
  cycle: number[];
  turn: number;
  /** Row i lists whom player i + 1 wants to win, best first, as offsets. */
  alliance: number[][];
  /** The two teams; or the coalition and the rest. */
  sides: number[][];
  random?: number;
  owners?: Record<string, number>;
  payoffs?: Record<string, number[]>;
  /** Two opponents take turns from here on, so that a position is N or P. */
  alternates: boolean;
  /** Two players in turn, normal play: nimbers apply. */
  nimbers: boolean;
}

export interface MoveView {
  move: string;
  /** Index of the term that it is made in. */
  term: number;
  /** The game's own coordinates: the vertex, an edge's ends, or the pile and what is left of it. */
  at: string[];
  /** In graph games, every vertex that vanishes with this move. */
  removes?: number[];
}

/** Call "describe": takes a Line and does no search. */
export interface Description {
  /** Where the line started, as printed. */
  start: string;
  /** The position after the history, as printed. */
  position: string;
  /** The history, as printed. */
  history: string[];
  /** Who made each move of the history. */
  movers: number[];
  terms: TermView[];
  rules: RulesView;
  over: boolean;
  /** Who makes the next twelve moves. */
  upcoming: number[];
  /** Up to 1000 legal moves. Others can still be played by their text. */
  moves: MoveView[];
  allMoves: boolean;
}

export interface Verdict {
  outcome: "win" | "draw" | "none" | "unknown";
  winner: number | null;
  nimber: string | null;
  winners?: number[];
  class?: "N" | "O" | "P" | "Q";
  /** Exact fractions such as "1/4", one for each player. */
  chances?: string[];
  ranking?: number[];
  payoffs?: number[];
  path?: string[];
}

export interface MoveVerdict extends Verdict {
  move: string;
  position: string;
}

export interface Limits {
  /** Seconds. Tables survive running out of time, so a long search is a run of short calls. */
  time?: number;
  /** Bytes for this solver's tables. */
  memory?: number;
}

/** Call "solve". It works on the winner, then the nimber, then the moves, and returns what it has. */
export interface SolveRequest extends Line, Limits {
  /** False skips the nimber. */
  nimber?: boolean;
  moves?: boolean;
  /** [i, n]: only every nth move, from the ith, for sharing the moves among workers. */
  share?: [number, number];
  /** Asks for `resumable` and `progress`. */
  sliced?: boolean;
}

export interface Solution extends Verdict {
  position: string;
  status: "solved" | "unknown";
  reason?: string;
  /** For a graph too large for this device: the command that solves it on a computer with more memory. */
  command?: string;
  incomplete: ("nimber" | "moves")[];
  method: string | null;
  moves?: MoveVerdict[];
  /** Something was left for want of time only: the same request will get further. */
  resumable?: boolean;
  /** From 0 to 1, when the running method can tell. */
  progress?: number;
}

/** Call "parts": takes a Line and Limits. Each term's nimber, and those of its components, whatever the rules. */
export interface Parts {
  terms: { nimber: string | null; parts: { nimber: string | null; vertices?: number[] }[] }[];
  resumable: boolean;
}

/** Call "catalogue": takes nothing. */
export interface Catalogue {
  games: { name: string; title: string; rules: string; example: string }[];
  families: { name: string; title: string; example: number[]; least: number[]; variadic: boolean }[];
}
