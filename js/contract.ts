// Made by `npm run contract` from core/contract/calls.def and the structs that it names.

/** A position, named by where play started and the moves made since, so that the solver reuses its tables. */
export interface Line {
  position: string;
  history?: string[];
}

export interface Limits {
  /** In seconds. Past it, the answer is "unknown". */
  time?: number;
  /** In bytes, for all tables together. */
  memory?: number;
  threads?: number;
  /** The methods to switch off. */
  off?: string[];
  /** The request will be made again until it is done. Tables survive running out of time. */
  sliced?: boolean;
}

export type Search = Line & Limits;

export interface SolveRequest extends Search {
  /** False skips the nimber. */
  nimber?: boolean;
  /** Also gives the result of each legal move. */
  moves?: boolean;
  /** Gives the moves too, but only those that win. */
  winning?: boolean;
  /** For a game of tokens: also the value of one token on each vertex. */
  vertices?: boolean;
  /** In misère play: the genus may take all the time there is, and not just a moment. */
  genus?: boolean;
}

export type Status = "solved" | "unknown" | "error";

export interface Heading {
  position: string;
  status: Status;
}

export type Outcome = "unknown" | "win" | "draw" | "none";

export type ProppClass = "N" | "O" | "P" | "Q";

/** The result of best play. The optional fields appear where the rules call for them. */
export interface Verdict {
  /** "none" where no single player is the answer. */
  outcome: Outcome;
  /** A player, from 1. */
  winner: number | null;
  /** In decimal, as it may not fit a number. Only in alternating two-player normal play. */
  nimber: string | null;
  /** The players of the winning team. */
  winners?: number[];
  /** Propp's class, for three players under `versus-all`. */
  class?: ProppClass;
  /** Each player's chance of winning, as an exact fraction. */
  chances?: string[];
  /** The players, best first. */
  ranking?: number[];
  payoffs?: number[];
  /** The vertices that the token visits in equilibrium. */
  path?: string[];
}

/** Of a game in misère play, where they were within reach. */
export interface Character {
  genus?: string;
  tame?: boolean;
  /** Its canonical form, if that is short. */
  canonical?: string;
}

export type Lack = "nimber" | "moves" | "vertices" | "genus";

/** Why a question has no answer. */
export type Cause = "time" | "memory" | "size" | "loops" | "methods";

export interface MoveMade {
  move: string;
  /** What the move leaves. */
  position: string;
}

export interface MoveVerdict extends MoveMade, Verdict {
  /** For people: "Take 3 from pile 2, leaving 4". */
  words: string;
}

/** What a list holds that has no room for every move. */
export type Listed = "wins" | "some";

export interface VertexName {
  vertex: string;
}

export type VertexVerdict = VertexName & Verdict;

export interface Solution extends Heading, Verdict, Character {
  /** What applies here but was out of reach. */
  incomplete: Lack[];
  /** For people: its wording may change. */
  method: string | null;
  /** Why the outcome is unknown, in words. */
  reason?: string;
  cause?: Cause;
  /** For a graph that needs more memory: the shell command that solves it natively. */
  command?: string;
  moves?: MoveVerdict[];
  listed?: Listed;
  vertices?: VertexVerdict[];
  /** What the game's rules made of a file's graph, a mistake in a rule on which the winner does not depend, or why play may never end. */
  notes?: string[];
}

/** The winner, then the nimber, then the moves: as far as the slices of time so far allowed. */
export interface SliceRequest extends SolveRequest {
  /** Of every `shares` moves only number `share`, from 0, so that workers can divide them. */
  share?: number;
  shares?: number;
}

/** The pieces of a row from `from` up to `to`, counted from 0. With none between them it is a cut. */
export interface Stretch {
  row: number;
  from: string;
  to: string;
}

/** From 0. */
export interface Square {
  row: number;
  column: number;
}

/** Where a move is made, in each kind of view that its game gives. */
export interface Target {
  stretches: Stretch[];
  squares: Square[];
  /** The vertex that is picked, or the two ends of the edge. */
  vertices: number[];
  /** Which edge, where several may have those ends. */
  edge?: number;
  /** Every vertex that vanishes with the move. */
  removes: number[];
  /** What tells it from other moves along that edge. */
  caption?: string;
}

/** One way to make a move on the board. */
export interface Gesture extends Target {
  /** "Take 3 from pile 2, leaving 4". */
  words: string;
}

export interface MoveView extends Gesture {
  /** In notation, which is how a line names it. */
  move: string;
  /** The term that it is made in, from 0. */
  term: number;
  /** The same move from the other end of its row. */
  mirror?: Gesture;
}

export interface Slice extends Solution {
  /** Something was left for want of time only: the same request will get further. */
  resumable: boolean;
  /** From 0 to 1, when the running method can tell. */
  progress?: number;
  /** The memory that the fastest method was refused, in words. */
  needs?: string;
  /** Of its `moves`, where there are more legal moves than a description lists. */
  views: MoveView[];
}

export interface PartValue {
  nimber: string | null;
  vertices?: number[];
}

export interface TermValue {
  nimber: string | null;
  /** Its components or heaps. */
  parts: PartValue[];
}

/** Nimbers, whatever the rules. */
export interface Parts {
  terms: TermValue[];
  resumable: boolean;
}

/** For a game of one piece on a chessboard. */
export interface SquaresRequest extends Search {
  misere: boolean;
  /** How many rows and columns to cover. */
  size: number;
}

/** Where the player to move loses. */
export interface LosingSquares {
  squares: Square[];
}

export interface EqualRequest extends Limits {
  a: string;
  b: string;
}

export interface ComparedValue {
  position: string;
  /** Null in misère play. */
  nimber: string | null;
}

export type ComparedGame = ComparedValue & Character;

export interface Sum {
  position: string;
  winner: number | null;
}

export interface Witness {
  position: string;
  a: Sum;
  b: Sum;
}

export interface Comparison {
  status: Status;
  equal: boolean | null;
  a: ComparedGame;
  b: ComparedGame;
  /** The two games together. In normal play Player 2 wins it just if they are equal; else it has no winner here. */
  sum: Sum;
  /** When they differ: a game that, added to each of them, gives different winners. */
  witness: Witness | null;
  reason?: string;
  /** Only where it is true. */
  misere?: boolean;
  /** Only for a request that is sliced. */
  resumable?: boolean;
}

/** A move made by pointing at pieces, which need not be among those listed. */
export interface Taking {
  term: number;
  stretches: Stretch[];
}

export interface Switch {
  number: string;
  on: boolean;
}

/** A part of a game's text that is not on its board. */
export interface Setting {
  name: string;
  value: string;
  /** For people, where the name is not. */
  label?: string;
  /** For a set of numbers: a switch for each of the small ones. */
  switches?: Switch[];
  /** For one that is chosen rather than typed. */
  choices?: string[];
}

/** An edge, or an arc from `from` to `to`. */
export type Edge = [from: number, to: number];

/** A graph as the editor has it. */
export interface Drawing {
  names: string[];
  edges: Edge[];
  marked: number[];
  /** Which of the view's edges each of the first edges is. The others are new. */
  kept?: number[];
}

/** A family of graphs and its arguments: "wheel" and 6; or "gnp" and 12, 0.3 and a seed. */
export interface FamilyChoice {
  name: string;
  sizes: number[];
}

/** One change to a game, in the terms of its view. */
export interface Edit {
  sizes?: string[];
  setting?: Setting;
  /** A number to put into the set of a setting, or to take out of it. */
  toggled?: string;
  /** A square that was pressed. */
  square?: Square;
  /** A fresh grid of so many rows and columns. */
  shape?: Square;
  drawing?: Drawing;
  family?: FamilyChoice;
  /** A graph as the reader of files wrote it. */
  graph?: string;
}

export interface PositionEdit extends Edit {
  /** The term that the change is made to. */
  term?: number;
  /** Takes that term out of the sum instead. */
  remove?: boolean;
  /** Or adds the example of the game with this keyword. */
  add?: string;
  /** Or the games of this position. */
  addGames?: string;
  /** With those: in place of the other terms. */
  alone?: boolean;
}

export type Model = "alliance" | "teams" | "coalition" | "versus-all" | "random" | "payoffs";

export type OrderName = "rotation" | "compensation" | "own";

/** The owner or the payoffs of one vertex. */
export interface Stake {
  vertex: string;
  owner?: number;
  payoffs?: number[];
}

/** What is left out stays as it is. */
export interface RulesEdit {
  misere?: boolean;
  /** Without a `model`, as much as possible of the rules is carried over. */
  players?: number;
  /** Starts the model afresh, with settings that suit the number of players. */
  model?: Model;
  /** With the model "alliance": a matrix other than the standard one. */
  allied?: boolean;
  order?: OrderName;
  /** An order as someone typed it: "1,2,2,(1,2)". */
  orderText?: string;
  /** Row i lists whom player i + 1 wants to win, best first, as offsets. */
  alliance?: number[][];
  /** The first team, or the coalition. */
  side?: number[];
  random?: number;
  stake?: Stake;
  /** The rules that the game had before, the latest first. Going back to a model or to a number of players brings back what was set for it. */
  earlier?: string[];
}

/** What is described is the line after the changes that it asks for. */
export interface DescribeRequest extends Line {
  /** In graph6: what `G` stands for in the position. */
  graph?: string;
  /** One more move. */
  taking?: Taking;
  /** Changes the position that the line has reached, or the start of a finished game. That starts a new line. */
  edit?: PositionEdit;
  /** Without an edit, the moves made so far stay. */
  rules?: RulesEdit;
}

export type Piece = "counter" | "pin" | "coin";

export interface RowsView {
  sizes: string[];
  piece: Piece;
  /** Each row stands a step higher than the one before. */
  stairs: boolean;
  /** Rows can be neither added nor removed. */
  fixed: boolean;
  /** How many rows one move may take from. */
  atOnce: number;
  /** The sizes are their own nimbers, so that writing them in binary tells who wins. */
  binary: boolean;
}

export type Surface = "bar" | "tiles" | "chessboard" | "coins" | "strip" | "cells";

export interface Cell extends Square {
  /** From 0, among the game's marks. */
  value: number;
  /** Empty for none. */
  mark: string;
}

export interface GridView {
  surface: Surface;
  rows: number;
  columns: number;
  /** Of a bar's rows. */
  lengths: number[];
  /** The tiles that are covered, the square of the piece, the heads, or the squares with a coin. */
  occupied: Square[];
  cells: Cell[];
  /** No row can be added. */
  isOneRow: boolean;
}

export type VertexMark = "token" | "ground" | "walker";

/** Words beside a vertex or an edge. */
export interface Caption {
  at: number;
  text: string;
  /** Whose colour it takes. */
  player?: number;
}

/** The whole graph that play started on. Vertices are indices into `names`. */
export interface GraphView {
  names: string[];
  edges: Edge[];
  directed: boolean;
  /** The vertices that are gone, or were never in play. Their edges are gone too. */
  removed: number[];
  /** Other edges that are gone, as indices into `edges`. Both lists are in increasing order. */
  cut: number[];
  /** Present when the graph was named, as in `wheel(6)`: its natural layout follows from it. */
  family?: FamilyChoice;
  /** Whether its text lists the edges, so that a vertex keeps its name when that text is changed. */
  listed: boolean;
  /** What `marked` means, if the game marks vertices at all. */
  mark?: VertexMark;
  /** A vertex stands here once for each token on it. */
  marked: number[];
  vertexLabels: Caption[];
  edgeLabels: Caption[];
}

export interface View {
  settings: Setting[];
  rows?: RowsView;
  grid?: GridView;
  graph?: GraphView;
  /** A state that has no picture. */
  plain?: string;
}

/** What a game is played on. */
export type Material = "numbers" | "edges" | "arcs" | "multigraph" | "multidigraph";

/** Which of a view's kinds is drawn. The others then serve the editor. */
export type Drawn = "nothing" | "plain" | "grid" | "rows" | "graph";

export interface TermView extends View {
  /** The game's keyword. */
  game: string;
  title: string;
  material: Material;
  /** This term alone, in notation. */
  text: string;
  /** What a move is. */
  rules: string;
  /** What the game's formulas rest on; or empty. */
  formula: string;
  /** It is too large to send, so it has no rows, grid or graph, and its moves have no targets. */
  oversized: boolean;
  drawn: Drawn;
  /** Its rule is a user's, so its `text` is code. */
  written: boolean;
  /** What to call it before students: its text; or, in place of code, its name and its state. */
  caption: string;
}

export interface RulesView {
  players: number;
  misere: boolean;
  model: Model;
  order: OrderName;
  /** As `RulesEdit` takes it. */
  orderText: string;
  opening: number[];
  cycle: number[];
  turn: number;
  /** Row i lists whom player i + 1 wants to win, best first, as offsets. */
  alliance: number[][];
  /** Whether that is not the standard matrix. */
  allied: boolean;
  /** The two teams; or the coalition and the rest. */
  sides: number[][];
  random?: number;
  /** By the names of vertices. */
  owners: Record<string, number>;
  payoffs: Record<string, number[]>;
  /** Two opponents take turns from here on, so that a position is N or P. */
  alternates: boolean;
  /** Two players in turn, normal play: nimbers apply. */
  nimbers: boolean;
  /** How the game is won, and who moves when, in words. */
  goalWords: string;
  orderWords: string;
  /** All of them, as `RulesEdit.earlier` takes them. */
  text: string;
}

/** It is only a guess at what was meant, for where the solver has no answer. Negative states are valid. */
export interface Advice {
  /** "The pile goes below 0, and play then never ends." */
  words: string;
  /** What would stop that: "where k <= n". Empty if nothing simple does. */
  condition: string;
  /** The text with that in it. */
  mended: string;
}

export interface Description {
  /** Where the line started, as printed. */
  start: string;
  /** The position after the history, as printed. */
  position: string;
  /** The same without needless spaces, if it is short enough to type into a link. */
  typed?: string;
  history: string[];
  /** Each move of the history, and who made it. */
  played: MoveView[];
  movers: number[];
  terms: TermView[];
  /** Once a move has been made: the terms at the start. */
  setUp?: TermView[];
  rules: RulesView;
  over: boolean;
  /** Who makes the next moves, up to twelve. */
  upcoming: number[];
  /** Up to 1000 legal moves. */
  moves: MoveView[];
  allMoves: boolean;
  /** At the start of Grim for two: the position under compensation if play alternates, and the reverse. */
  otherOrder?: string;
  /** What else the request's change of players has changed, in words. */
  sideEffects?: string;
  /** For where no verdict comes. It is about `start`. */
  advice?: Advice;
}

/** A move that was tried in place of a line's own, after `depth` moves of it. */
export interface Aside {
  depth: number;
  move: string;
}

export interface NarrateRequest extends Line {
  asides: Aside[];
}

/** Each move of a line, and each aside, in words. */
export interface Narration {
  words: string[];
  movers: number[];
  asides: string[];
  /** Whether the line goes to the end of the game. */
  over: boolean;
}

export type Nothing = Record<string, never>;

export interface GameEntry {
  name: string;
  title: string;
  material: Material;
  /** What a move is in the example. */
  rules: string;
  example: string;
}

export interface FamilyEntry {
  name: string;
  title: string;
  example: number[];
  least: number[];
  variadic: boolean;
}

export interface Catalogue {
  games: GameEntry[];
  families: FamilyEntry[];
}

export interface Texts {
  texts: string[];
}

/** A file's bytes, in whatever encoding they have. */
export interface Bytes {
  base64: string;
}

export interface Text {
  text: string;
}

export interface GameRequest extends Text {
  /** A change to the way to play, which is made in the text. */
  rules?: RulesEdit;
  /** Breaks a text of one line into several. */
  layOut?: boolean;
}

/** A `let` of a number. The text with another value is `before`, that value, and `after`. */
export interface Slider {
  name: string;
  value: number;
  least: number;
  most: number;
  before: string;
  after: string;
}

/** The numbers that a state is made of, if it is up to three. */
export interface Axis {
  name: string;
  /** Where play starts. */
  start: number;
}

/** The game over a range of sizes, for a table or a claim. */
export interface Sweep {
  position: string;
  ranges: string;
  /** One to start from. */
  claim: string;
  /** For a game on a few numbers: ranges of all their sizes. */
  allSizes?: string;
}

export interface GameReading extends Text {
  /** As it is printed. */
  position: string;
  title: string;
  rules: RulesView;
  sliders: Slider[];
  /** Its `mended` is of this text. */
  advice?: Advice;
  axes: Axis[];
  /** Nothing if the game has no size to vary. */
  sweep?: Sweep;
}

/** One state of a position's first game, by its numbers. */
export interface PointRequest {
  position: string;
  point: number[];
}

export interface Point {
  position: string;
  /** The states that its moves leave, as far as a picture can show them. */
  options: number[][];
}

/** Rows of states. Along a row the first number goes from 0, and from row to row the second goes up. */
export interface PictureRequest extends Limits {
  position: string;
  width: number;
  firstRow: number;
  rows: number;
  third?: number;
  nimbers?: boolean;
  /** Gives each state a moment, and goes on. For a rule under which some states are out of reach. */
  hasty?: boolean;
  /** How many states of the first row are known already. */
  skipped?: number;
}

export interface Picture {
  /** As many as there was time for: a nimber, or the winner. -1 is a draw or no single winner, and -2 unknown. */
  values: number[];
}

export interface TheoremRequest extends Limits {
  /** With variables. */
  position: string;
  ranges: string;
  /** One of those positions, for the machine to read. */
  at?: string;
}

export type StudyEvidence = "proved" | "observed" | "none";

export interface StudyWinningCase {
  /** The first of their side, where sides win; 0 for nobody. */
  winner: number;
  /** A condition in the language. Nothing if no formula was found. */
  when: string | null;
}

export type StudyFace = "prose" | "variable" | "symbols";

/** A stretch of a sentence that is set in one face. */
export interface StudyRun {
  text: string;
  face: StudyFace;
}

export interface StudyTheorem {
  status: StudyEvidence;
  /** One for each player who ever wins. */
  cases: StudyWinningCase[];
  /** All of it, in a sentence or a few. */
  words: string;
  /** What a proof rests on, or why there is none. */
  grounds: string;
  /** The words again, with their mathematics set apart. Empty if they have none. */
  typeset: StudyRun[];
}

/** The columns of digits, such as "01", that lead from one state of a machine to another. */
export interface StudyMachineArc {
  from: number;
  to: number;
  columns: string[];
}

export interface StudyMachineRun {
  /** What the theorem calls the position's numbers. */
  names: string[];
  numbers: string[];
  numeration: string;
  /** A digit of each number, the highest first. */
  columns: string[];
  /** The state before any column, and after each. */
  path: number[];
  /** Whom each state names; 0 for nobody, and for what is no state of the game. */
  winners: number[];
  /** None if the machine is too large to draw. Those to a state that never names anyone are left out. */
  arcs: StudyMachineArc[];
}

export interface TheoremAnswer extends StudyTheorem {
  /** The time ran out first. The same request will get further. */
  resumable: boolean;
  latex: string;
  /** The file that `nimlab check` reads. */
  proof?: string;
  run?: StudyMachineRun;
}

export interface StudyAppliedTheorem {
  theorem: StudyTheorem;
  run: StudyMachineRun;
}

export interface TheoremHere {
  /** Nothing if there is no proof, or none yet. */
  applied?: StudyAppliedTheorem;
  resumable: boolean;
}

export interface ExplainRequest extends Search {
  /** The moves with which the dialogue is to start. */
  picked?: string[];
}

export type ColumnsReading = "nim" | "misere" | "ranked" | "singles" | "terms" | "components" | "heaps";

export interface ColumnRow {
  term: number;
  part: number;
  /** Null for a game that cancels with its copy. */
  value: string | null;
  text: string;
  vertices: number[];
}

export interface ColumnChange {
  row: number;
  to: string;
  move: MoveView | null;
}

export interface Columns {
  reading: ColumnsReading;
  modulus: number;
  rows: ColumnRow[];
  omitted: number;
  /** How many of all the rows have a 1 in each column, from the units up. */
  ones: number[];
  sum: string;
  /** How many rows are above 1. */
  large: number;
  previousWins: boolean;
  change?: ColumnChange;
  distance?: number;
  descent: ColumnChange[];
}

export interface NodeOption {
  node: number;
  /** How many legal moves lead there. */
  moves: number;
}

export interface GameNode extends Verdict {
  caption: string;
  /** What remains of the graph, where the position is one graph. */
  vertices?: number[];
  mover: number;
  moverWins: boolean;
  options: NodeOption[];
  choice: number | null;
  /** The move that goes there. */
  move?: MoveView;
  /** How many moves are as good. */
  bestMoves: number;
  /** Moves that lead here from the position that is explained. */
  line: string[];
  /** Where the winner stands in the mover's row of the alliance matrix, from 0. */
  preference: number;
}

export interface GameGraph {
  alternates: boolean;
  /** Each after its options. */
  nodes: GameNode[];
}

export interface Mirror {
  opening: MoveView | null;
  pairs: Edge[];
  /** A vertex, its partner, a vertex, its partner. */
  sample: MoveView[];
  sampleEnds: boolean;
}

export interface Opening {
  opening: MoveView;
  reply: MoveView | null;
  /** Whether the game is over after the reply; or, with none, after the opening. */
  ends: boolean;
}

/** What a position is worth to the player about to move. */
export type Prospect = "win" | "loss" | "draw";

export interface VertexLabel {
  prospect: Prospect;
  /** The round of the backward labelling that finds it, which is also how many moves best play lasts. */
  round: number;
  /** The quickest win, the longest resistance, or a move that keeps the draw. Nothing at a terminal vertex. */
  best: number | null;
}

export interface TokenValue {
  /** Null for an infinite value. */
  finite: number | null;
  /** The finite values that the vertex's arcs lead to. */
  options: number[];
  /** For one token that stands there alone. */
  prospect: Prospect;
}

export interface TokenValues {
  term: number;
  vertices: TokenValue[];
  /** The nimber of the other terms. */
  rest: string | null;
  finiteSum: string;
  prospect: Prospect;
  move: MoveView | null;
}

export interface PileValue {
  /** One pile; or, after a split, two. */
  piles: string[];
  moverWins: boolean;
  /** Only in normal play. */
  nimber: string | null;
}

export interface PileEntry extends PileValue {
  /** What its moves leave. Null if they are too many to list. */
  options: PileValue[] | null;
  /** A winning move among those, in words. */
  winning?: string;
}

export interface FormPicture extends Character {
  graph?: GraphView;
  genera: string[];
}

export interface Utterance extends MoveView {
  mover: number;
}

export interface Dialogue {
  moves: Utterance[];
  /** Whether they go to the end of the game. */
  ends: boolean;
}

/** Each is there only if it applies, and was within reach. */
export interface Facts {
  columns?: Columns;
  sum?: Columns;
  graph?: GameGraph;
  mirror?: Mirror;
  openings?: Opening[];
  rounds?: VertexLabel[];
  tokenValues?: TokenValues;
  row?: PileEntry[];
  form?: FormPicture;
  dialogue?: Dialogue;
  resumable: boolean;
}

export interface ChooseRequest extends Search {
  level?: string;
  /** The level of each player, if no person plays. */
  seats?: string[];
  seed?: number;
}

export interface Choice {
  move: string;
  words: string;
  /** False if the move was meant to be perfect, and is only a guess. */
  sure: boolean;
  resumable: boolean;
}

export type Effect = "unknown" | "kept" | "mistake" | "chance" | "kingmaker";

/** The moves that lead to one result. */
export interface Outlook extends Verdict {
  moves: number;
  example: MoveView;
  /** Whether the move made is one of them. */
  taken: boolean;
}

/** Of the last move of the history. */
export interface Judgement {
  mover: number;
  move: MoveView;
  before: Verdict;
  after: Verdict;
  effect: Effect;
  /** After a mistake, a move that keeps the result. */
  better?: MoveView;
  /** The mover's best first. Empty unless every move's result is known. */
  prospects: Outlook[];
  resumable: boolean;
}

export interface SimulateRequest extends Search {
  /** The level of each player. */
  seats: string[];
  games?: number;
  seed?: number;
}

export interface Tally {
  games: number;
  /** For each seat. A team's win counts for every member. */
  wins: number[];
  /** For each seat, summed over the games. Empty unless the rules have payoffs. */
  payoffs: number[];
  unfinished: number;
  /** The limit that stopped the last of those. */
  moveLimit: number;
  /** The games in which a move that was meant to be perfect was out of reach. */
  guessed: number;
}

/** For positions like the line's. */
export interface ExercisesRequest extends Search {
  count?: number;
  seed?: number;
}

export interface Exercises {
  positions: string[];
}

/** Where a position stands among the cases of Liu and Duan's MiNim(N, n). */
export interface MinimCase {
  /** N: the piles that are not empty. */
  piles: number;
  /** "n > N + 1", "n = N + 1", "n = N", "n = 3, N = 4" or "n < N". */
  case: string;
  inPaper: boolean;
}

export interface AlliancePreset {
  title: string;
  matrix: number[][];
}

export interface Models {
  minim?: MinimCase;
  alliances: AlliancePreset[];
  /** Whether the call "unsafe" serves the position. */
  hasUnsafePiles: boolean;
}

export interface CoalitionCursor {
  settled: number;
  found: number[];
}

export interface CoalitionsRequest extends Search {
  /** From the last answer, to go on from there. */
  cursor?: CoalitionCursor;
}

export interface Coalitions {
  minimal: number[][];
  /** Why the list is not complete. */
  reason?: string;
  resumable: boolean;
  cursor: CoalitionCursor;
}

export interface UnsafeRow {
  mover: number;
  sizes: number[];
}

export interface UnsafePeriod {
  start: number;
  length: number;
}

export interface UnsafePiles {
  rows: UnsafeRow[];
  largest: number;
  period?: UnsafePeriod;
  reason?: string;
  resumable: boolean;
}

/** docs/links.md lists its fields. Core only packs them. */
export type LinkState = object;

export interface LinkRequest {
  /** Short for a state that holds only this. */
  position?: string;
  state?: LinkState;
  /** The page's address. */
  base?: string;
}

export interface Address {
  link: string;
}

export type LinkForm = "none" | "typed" | "robust";

/** Two positions that one text may stand for, each spelt out. */
export interface LinkReadings {
  /** As releases up to 0.2 read it. */
  earlier: string;
  meant: string;
}

export interface OpenedLink {
  form: LinkForm;
  state: LinkState;
  /** Of a typed link, which has no version. */
  readings?: LinkReadings;
}

/** What the page kept in the browser: asked in version 1, and answered in today's. */
export interface Stored {
  stored: LinkState;
}

export type Pasted = "position" | "family" | "other";

export interface Recognition {
  kind: Pasted;
}

/** Typed or pasted text, or a file's bytes. */
export interface GraphSource {
  text?: string;
  base64?: string;
}

/** What the user said of a text. */
export interface ReadingChoice {
  format?: string;
  assume?: string[];
}

export interface GraphRequest extends GraphSource, ReadingChoice {
  /** What the game is played on. Without it the graph's own kind decides. */
  material?: Material;
  /** The position that the graph is for. */
  board?: Line;
}

export interface Way extends ReadingChoice {
  /** "edge list, 4 vertices, 3 edges, weights ignored". */
  reading: string;
}

export interface FileGraph {
  /** As an `Edit` takes it. */
  notation: string;
  /** What the board becomes instead, if the file holds a whole game. */
  position?: string;
  vertices: number;
  edges: number;
  material: Material;
  /** What the game's rules made of it, such as that a repeated edge counts once. */
  notes: string[];
}

export interface GraphReading extends Way {
  /** Readings that nothing speaks for, but that can be had. */
  alternatives: Way[];
  count: number;
  /** The first 1000. */
  graphs: FileGraph[];
}

export interface Block extends Bytes {
  /** Whether the file ends with it. */
  last?: boolean;
}

/** The whole lines among a block's bytes, which end at `end`. The first `mark` bytes must open each block. */
export interface BlockText extends Text {
  mark: number;
  end: number;
}

export interface ExportRequest extends Line {
  term?: number;
  /** If it cannot hold the game, the first that can is taken. */
  format?: string;
  /** The graph as it was before play. */
  whole?: boolean;
}

export interface ExportedGraph extends Text {
  extension: string;
  format: string;
  /** Those that can hold the game. */
  formats: string[];
}

/** Where a vertex was put by hand. */
export type VertexPlace = [name: string, x: number, y: number];

export type Layout = VertexPlace[];

export interface Slide {
  title: string;
  position: string;
  /** The moves made since that position. */
  history: string[];
  /** How many of winner, value, moves and why are shown at first. */
  reveal: number;
  /** Which explanation to step through: its name, "none", or empty for the most telling. */
  why: string;
  /** For each term. Nothing leaves it to the board. */
  layout: (Layout | null)[];
  /** Always shown. */
  note: string;
  /** Shown once everything is revealed. */
  answer: string;
}

export interface Deck {
  title: string;
  slides: Slide[];
}

export interface Decks {
  decks: Deck[];
}

export type StudyKindName =
  "table" | "eval" | "claim" | "papers" | "sample" | "census" | "orders" | "quotient";

/** docs/lab.md says what each kind reads. */
export interface StudyRequest {
  kind: StudyKindName;
  /** With variables for a table, and with `G` for the studies of graphs. */
  positions?: string[];
  /** A table's ranges; an expression; a claim; the start of the names of the papers' claims; a heap game; or a list of graphs. With neither this nor a model, graphs come as a stream. */
  text?: string;
  winnersOnly?: boolean;
  /** For a table: the condition that a cell must meet, and the expression that it shows. */
  filter?: string;
  show?: string;
  /** Random graphs: "gnp", "tree", "regular" or "bipartite". */
  model?: string;
  /** For a quotient, the last heap. */
  sizes?: string;
  densities?: string;
  count?: number;
  seed?: number;
  /** Of the longest turn order. */
  length?: number;
}

export interface ChunkRequest extends Limits {
  study: StudyRequest;
  first?: number;
  count?: number;
  /** For a study of a stream: a case on each. */
  lines?: string;
  /** Seconds for one case. */
  patience?: number;
}

export interface ChunkResult {
  /** Of the whole study; null for a stream. */
  size: number | null;
  done: number;
  /** As text, which JavaScript only hands on: it would round numbers past 2^53. */
  tally: string;
}

/** What may change without running the study again. */
export interface ReportView {
  by?: string[];
  compare?: string;
  periods?: boolean;
}

export interface ReportRequest extends ReportView {
  study: StudyRequest;
  tallies: string[];
}

/** From best to worst. */
export type StudyStatus = "complete" | "incomplete" | "refuted" | "bad input";

/** By column. Nimbers and other long numbers are text. */
export type Row = Record<string, string | number | null>;

/** What the command line prints of a report. */
export interface Findings {
  status: StudyStatus;
  notes: string[];
  columns: string[];
  rows: Row[];
}

/** The columns of a survey that are about one player. */
export interface StudySeatColumns {
  wins: string;
  /** A graph that they win. */
  example: string;
}

/** A monoid by generators and relations, each as it is printed. */
export interface StudyPresentation {
  generators: string[];
  relations: string[];
  pPortion: string[];
}

/** What a screen needs to know of a report, so that it reads nothing from names or sentences. */
export interface StudyOutline {
  /** The note that comes first to a reader. */
  headline: string;
  /** The columns that say which row it is: a table's variables, or what a census is grouped by. */
  keys: string[];
  /** Those that hold a fraction of 1. */
  shares: string[];
  seats: StudySeatColumns[];
  presentation?: StudyPresentation;
}

export interface Report extends Findings {
  /** All the tallies, added up. */
  tally: string;
  isSequence: boolean;
  /** For a table of two variables: the values of the second, in the order of its columns. */
  across: string[];
  outline: StudyOutline;
}

export type Format = "csv" | "latex" | "b-file";

export interface ReportTextRequest extends ReportRequest {
  format: Format;
  /** The study was stopped, and the text is to say so. */
  partial?: boolean;
}

export type Side = "a" | "b";

/** One answer to a doubt about a text. */
export interface DoubtfulWay extends Way {
  meaning: string;
  /** Only for a small graph. */
  graph?: FileGraph;
  view?: GraphView;
}

export interface Refusal {
  status: Status;
  /** Lines and columns count characters from 1. */
  line: number;
  column: number;
  /** How many characters are at fault. */
  length: number;
  reason: string;
  /** From `equal`: the game that was refused. */
  game?: Side;
  /** The text that is at fault, where the request holds several. */
  text?: string;
  /** For a text that gives no graph until one of its readings is chosen. */
  readings?: DoubtfulWay[];
  /** Set if the input was good, and the budget too small for it. */
  cause?: Cause;
}

/** A reading of a file in doubt, as the command line offers it. */
export interface FlaggedReading {
  flags: string;
  meaning: string;
  reading: string;
}

/** What the command line prints in place of a solution. */
export interface BadPosition extends Heading, Verdict {
  line: number;
  column: number;
  reason: string;
  readings?: FlaggedReading[];
}

export interface Calls {
  solve: { request: SolveRequest; answer: Solution };
  analyse: { request: SliceRequest; answer: Slice };
  parts: { request: Search; answer: Parts };
  "losing-squares": { request: SquaresRequest; answer: LosingSquares };
  equal: { request: EqualRequest; answer: Comparison };
  describe: { request: DescribeRequest; answer: Description };
  narrate: { request: NarrateRequest; answer: Narration };
  catalogue: { request: Nothing; answer: Catalogue };
  gallery: { request: Nothing; answer: Texts };
  titles: { request: Texts; answer: Texts };
  "read-text": { request: Bytes; answer: Text };
  "read-game": { request: GameRequest; answer: GameReading };
  point: { request: PointRequest; answer: Point };
  picture: { request: PictureRequest; answer: Picture };
  theorem: { request: TheoremRequest; answer: TheoremAnswer };
  "theorem-here": { request: Search; answer: TheoremHere };
  explain: { request: ExplainRequest; answer: Facts };
  choose: { request: ChooseRequest; answer: Choice };
  judge: { request: Search; answer: Judgement };
  simulate: { request: SimulateRequest; answer: Tally };
  exercises: { request: ExercisesRequest; answer: Exercises };
  models: { request: Line; answer: Models };
  coalitions: { request: CoalitionsRequest; answer: Coalitions };
  unsafe: { request: Search; answer: UnsafePiles };
  link: { request: LinkRequest; answer: Address };
  "open-link": { request: Address; answer: OpenedLink };
  migrate: { request: Stored; answer: Stored };
  recognise: { request: Text; answer: Recognition };
  "read-graph": { request: GraphRequest; answer: GraphReading };
  "read-lines": { request: Block; answer: BlockText };
  "write-graph": { request: ExportRequest; answer: ExportedGraph };
  latex: { request: Texts; answer: Texts };
  "read-deck": { request: Bytes; answer: Deck };
  "write-deck": { request: Deck; answer: Text };
  "sample-decks": { request: Nothing; answer: Decks };
  study: { request: ChunkRequest; answer: ChunkResult };
  "study-report": { request: ReportRequest; answer: Report };
  "study-text": { request: ReportTextRequest; answer: Text };
}
