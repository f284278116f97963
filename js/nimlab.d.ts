/** Starts a solver with tables of its own. Keep it: later questions reuse what earlier ones found. */
export function load(): Promise<Lab>;

export interface Lab {
  /** Solves a position such as `"nim(3,5,7); misere"`. Bad input is an answer too: this never throws on it. */
  solve(position: string, options?: SolveOptions): Answer;
  /** Whether two games can stand for each other in every sum. Only for finite games in alternating normal play. */
  equal(a: string, b: string, options?: Budget): Comparison | Refusal;
  /** The link that opens a position in the page. Throws a SyntaxError whose `cause` is the Refusal. */
  link(position: string, options?: { base?: string }): string;
}

export interface Budget {
  /** In seconds. Past it, the answer is "unknown". */
  time?: number;
  /** In bytes, for all tables together. */
  memory?: number;
}

export interface SolveOptions extends Budget {
  /** Also gives the result of each legal move. */
  moves?: boolean;
}

export type Answer = Solved | Unknown | Refusal;

/** The optional fields appear where the rules call for them. */
export interface Verdict {
  position: string;
  /** "none" where no single player is the answer. */
  outcome: "win" | "draw" | "none" | "unknown";
  /** A player, from 1. */
  winner: number | null;
  /** In decimal, as it may not fit a number. Only in alternating two-player normal play. */
  nimber: string | null;
  /** The players of the winning team. */
  winners?: number[];
  /** Propp's class, for three players under `versus-all`. */
  class?: "N" | "O" | "P" | "Q";
  /** Each player's chance of winning, as an exact fraction. */
  chances?: string[];
  /** The players, best first. */
  ranking?: number[];
  payoffs?: number[];
  /** The vertices that the token visits in equilibrium. */
  path?: string[];
}

export interface Move extends Verdict {
  move: string;
}

export interface Solved extends Verdict {
  status: "solved";
  /** For people: its wording may change. */
  method: string;
  /** What applies here but was out of reach, such as "nimber" or "moves". */
  incomplete: string[];
  moves?: Move[];
}

export interface Unknown extends Verdict {
  status: "unknown";
  moves?: Move[];
  reason: string;
  /** For a graph that needs more memory: the shell command that solves it natively. */
  command?: string;
}

export type Sum = Pick<Verdict, "position" | "winner">;

export interface Comparison {
  status: "solved" | "unknown";
  equal: boolean | null;
  a: Pick<Verdict, "position" | "nimber">;
  b: Pick<Verdict, "position" | "nimber">;
  /** The two games together, which Player 2 wins just if they are equal. */
  sum: Sum;
  /** When they differ: a game that, added to each of them, gives different winners. */
  witness: { position: string; a: Sum; b: Sum } | null;
  reason?: string;
}

export interface Refusal {
  status: "error";
  reason: string;
  line: number;
  column: number;
  /** How many characters are at fault. */
  length: number;
  /** From `equal`: the game that was refused. */
  game?: "a" | "b";
  // Declared so that a field can be read without first checking the status.
  outcome?: undefined;
  winner?: undefined;
  nimber?: undefined;
  equal?: undefined;
  moves?: undefined;
}
