// The words that the screens use.

export interface Entry {
  term: string;
  meaning: string;
  /** The word that links here wherever the page uses it. */
  linked?: RegExp;
}

export interface Topic {
  title: string;
  entries: Entry[];
  /** Its words are on screens that a handout lacks. */
  needsWholePage?: boolean;
}

const entry = (term: string, meaning: string, linked?: RegExp): Entry => ({ term, meaning, linked });

const playing = [
  entry(
    "Impartial game",
    "A game in which the same moves are open to whoever is to play, and nothing is hidden.",
  ),
  entry("Nim", "A move takes one or more counters from one pile. A pile is also called a heap."),
  entry(
    "Grim",
    "A game on a graph. A move deletes a vertex, and with it every vertex that is left without a neighbour. Play ends when no edge is left.",
  ),
  entry(
    "Graph and digraph",
    "A graph is dots, called vertices, joined by lines, called edges. A component is a part of it that hangs together. In a digraph the lines are arrows, called arcs, along which a token slides.",
  ),
  entry(
    "Octal code",
    "A heap game in a few digits. Digit k adds up what taking k counters may leave of a heap: 1 for nothing, 2 for one heap, 4 for two. Kayles is 0.77.",
  ),
  entry(
    "Position, option and follower",
    "A position is a game as it stands. Its options are the positions that one move leads to, and its followers are all that play can reach.",
  ),
  entry(
    "Sum",
    "Several games side by side. On each turn the player picks one of them, and moves only there.",
  ),
  entry("Normal play", "Whoever makes the last move wins."),
  entry(
    "Misère",
    "The ending turned round: with two players, whoever makes the last move loses. With more, the next player in line after the last move wins.",
    /misère/i,
  ),
  entry(
    "Compensation",
    "An order of play that makes up for going second. Player 1 moves once, Player 2 moves twice, and from then on they take turns: 1, 2, 2, 1, 2, 1 and so on.",
    /compensation/i,
  ),
  entry(
    "With best play",
    "When every player always makes a move that gets them the best result they can have.",
  ),
  entry(
    "The computer",
    "Its level is the share of its moves that are perfect: none for random, 30% for beginner, 60% for fair, 85% for strong, and all for perfect. The rest are drawn by lot. Where it cannot solve a position, it says that its move is a guess.",
  ),
  entry(
    "Mistake, luck and kingmaker",
    "The review of a game marks each move that changed the result. A mistake had a better move beside it. Luck is a random player's move. A kingmaker could not help handing the win to some rival.",
  ),
  entry("Variation", "Another move tried at an earlier turn. It stands in brackets among the moves so far."),
  entry("Draw", "Where play can go round in a circle, neither player may be able to force a win."),
  entry(
    "Unknown",
    "The position is too large for the time or memory at hand. nimlab then says so, and gives no verdict.",
  ),
];

const values = [
  entry(
    "N and P",
    "A position is N if the next player wins it, and P if the previous player does. From an N-position some move leads to P; from a P-position none does. P1 and P2, with a number, are short for Player 1 and Player 2.",
  ),
  entry(
    "Nimber",
    "The size of the one Nim pile that a position plays like, in normal play for two. It is also called the Sprague-Grundy value, and is written with a star: ∗3 plays like three counters. The player to move loses exactly at ∗0.",
    /nimbers?/i,
  ),
  entry(
    "Mex",
    "The least number from 0 up that is missing from a list: the mex of 0, 1 and 3 is 2. A position's nimber is the mex of the nimbers of its options.",
    /mex/i,
  ),
  entry(
    "Nim-sum",
    "Numbers added in binary without carrying, also called XOR and written ⊕. The nimber of a sum is the nim-sum of its games' nimbers.",
    /nim-sum/i,
  ),
  entry(
    "Balanced",
    "Write the piles of Nim in binary, one under another. They are balanced if the count of 1s in each column is a multiple of the number of players.",
  ),
  entry(
    "Game graph",
    "Every follower of a position, with an arrow for each move. It is labelled backward, from the endings to the start.",
  ),
  entry(
    "Kernel",
    "A set of a digraph's vertices with no arc between them, into which every other vertex has an arc. Where there are no draws, the losing vertices of normal play are the kernel.",
    /kernels?/i,
  ),
  entry(
    "Mirror",
    "A symmetry that pairs off the vertices, so that the second player can answer each move with its partner.",
  ),
  entry(
    "Equal games",
    "Two games are equal, or equivalent, if they have the same winner beside every third game.",
  ),
  entry(
    "Simplest form",
    "In misère play, a game with all its needless moves left out; also called its canonical form. Braces hold its options, and a number is a Nim pile.",
  ),
  entry(
    "Genus",
    "In misère play a nimber is not enough, so more is kept. 4¹⁴⁶ has the nimber 4. The game is lost by its mover beside a Nim pile of 1; with a pile of 2 added, beside a pile of 4; with two, beside 6; and from there 4 and 6 take turns. A bare number is a game that plays like that Nim pile.",
    /genus/i,
  ),
  entry(
    "Tame and wild",
    "A game is tame if it, and all that it leads to, has the genus of some position of Nim. Sums of tame games are played like misère Nim. Any other game is wild.",
    /tame|wild/i,
  ),
  entry(
    "Misère quotient",
    "The kinds of sum that can be told apart in misère play, when every pile is of one game. Its order is how many kinds there are. Each kind is a product of generators, which the relations simplify. The kinds that the mover loses are the P portion.",
    /quotient/i,
  ),
];

const manyPlayers = [
  entry(
    "Alliance",
    "A player who cannot win may still decide who does. Each has an order of preference among the winners, and keeps to it. Unless you set another, it is themselves, then the next player, and so on round the table.",
  ),
  entry("Game value", "How many seats after the mover the winner sits. It is 0 if the mover wins."),
  entry(
    "Ranks",
    "In Li's game the last mover comes first, the player before them second, and so on back round the table.",
  ),
  entry("MiNim(N, n)", "Misère Nim with N piles and n players."),
  entry(
    "Team and coalition",
    "Players who win or lose together. A coalition plays against all the rest. A minimal winning coalition can force a win, and could not without any one of its members.",
  ),
  entry("Unsafe position", "In a game of two teams, a pile from which the mover's team loses."),
  entry(
    "One against all",
    "Each player faces all the others together. For three, Propp's class says who can force a win: N the next player, O the other, P the previous one, and Q nobody.",
  ),
  entry(
    "Chances",
    "Where a player moves by lot, how likely each player is to win if the others play their best.",
  ),
  entry(
    "Owner and payoff",
    "In Kummer's game the token is moved by whoever owns its vertex. Each ending pays each player a number, which they want as large as can be.",
  ),
];

const theorems = [
  entry(
    "Rule and state",
    "Under Write, a state is what a game needs to remember, such as the size of a pile. The rule says what a state may become: n -> n - k for k in 1..3 where k <= n. The start follows @.",
  ),
  entry(
    "Linear",
    "A rule on up to six numbers that only adds, compares, and multiplies or divides by constants. For such a rule nimlab looks for a theorem.",
  ),
  entry(
    "Theorem",
    "Who wins at every size, however large. It is proved by checking that every move keeps to it, and that play ends.",
  ),
  entry(
    "Machine",
    "The form in which a theorem is proved. It reads a position's digits from the left, and follows one arrow for each. The state where it stops names the winner.",
  ),
  entry(
    "Fibonacci numeration",
    "A number written as a sum of 1, 2, 3, 5, 8 and so on, with no two neighbours among them. It goes with φ, the golden ratio.",
  ),
  entry("Period", "A sequence has period p from some size on if each value then comes again p later."),
  entry(
    "Proved and observed",
    "What is proved holds for all sizes. What is only observed fits the cases that were tried, and may fail later.",
    /observed/i,
  ),
];

const studies = [
  entry(
    "Claim and counterexample",
    "A claim is a statement about many positions, which the Lab checks case by case. A counterexample is a case where it fails. A claim is open if some cases could not be settled.",
  ),
  entry("Census", "A count of who wins on every graph of a list or a file."),
  entry("G(n,p)", "A random graph on n vertices. Each pair is an edge with the chance p, its density."),
  entry(
    "Degree and connectivity",
    "A vertex's degree is its number of edges, and in a regular graph all have the same. Connectivity is the fewest vertices whose removal breaks a graph apart. A bipartite graph has two sides, with edges only between them.",
  ),
  entry(
    "Share, low and high",
    "The share is the part of the graphs that Player 1 wins. In a random sample, low and high bound the true share with 95% confidence.",
  ),
  entry("Gap", "How far an order of play is from giving each player an even share."),
  entry(
    "Seed",
    "A number that fixes what is drawn by lot. The same seed gives the same graphs or exercises.",
  ),
  entry("graph6", "A code that writes a graph as one short word, as nauty and Sage do."),
  entry("b-file", "A sequence as the OEIS takes it, with an index and a value on each line."),
];

export const glossary: Topic[] = [
  { title: "Games and play", entries: playing },
  { title: "Who wins, and why", entries: values },
  { title: "Three or more players", entries: manyPlayers },
  { title: "Rules and theorems", entries: theorems, needsWholePage: true },
  { title: "The Lab", entries: studies, needsWholePage: true },
];
