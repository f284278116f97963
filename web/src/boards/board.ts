// What every board is given. Boards only draw that, so they serve any position, not just the one being played.
import type {
  MoveVerdict,
  MoveView,
  Prospect,
  Refusal,
  RulesView,
  Stretch,
  TermValue,
  TermView,
  Verdict,
} from "../solver/protocol.ts";
import type { ChangeOptions, TermEdit } from "../state/changes.ts";
import type { Layout } from "../state/game.ts";

export interface BoardMove extends MoveView {
  /** Absent while it is unknown or hidden. */
  verdict?: MoveVerdict;
}

export interface BoardProps {
  term: TermView;
  /** The term's place in the sum, from 0. */
  index: number;
  rules: RulesView;
  mover: number;
  /** The legal moves in this term, or the first 1000 and the winning ones. */
  moves: BoardMove[];
  allMoves: boolean;
  /** Whether the term is the whole position. */
  isAlone: boolean;
  /** The term's nimber and its components', once known and revealed. */
  values?: TermValue;
  /** The verdict on the whole position, once known and revealed. */
  verdict?: Verdict;
  /** On a digraph, once known and revealed: what a token on each vertex is worth to the player who must move it. */
  prospects?: Prospect[];
  /** It is played by touch on a narrow screen, so its pieces need more room and its margins less. */
  compact: boolean;
  /** The moves made so far in this term. */
  played: MoveView[];
  /** How much may be shown: see Reveal. A board that draws answers of its own must obey it. */
  reveal: number;
  layout?: Layout;
  /** A move to preview as if the pointer were on it. */
  pointed?: string;
  /** Pointing edits rather than plays. */
  editing: boolean;
  /** It is being played or edited by pointing, so what it has drawn must stay where it is: see useRooms. */
  isHeld: boolean;
  /** The vertex selected for editing, which the tools act on. */
  selected?: string;
  onSelect(name: string | undefined): void;
  /** Takes a listed move, or the pieces to take. Absent when the board is only a picture, or it is not a person's turn. */
  onMove?(move: string | Stretch[]): void;
  onEdit?(edit: TermEdit, options?: ChangeOptions): Promise<Refusal | null>;
  onArrange?(layout: Layout | null, merge?: string): void;
}
