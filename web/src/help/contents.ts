// The examples and the sources that the help lists.

export const examples: [heading: string, [position: string, meaning: string][]][] = [
  [
    "Piles",
    [
      ["nim(3,5,7)", "Nim on three piles"],
      ["subtraction({1,3,4}, 12)", "Take 1, 3 or 4 from a pile of 12"],
      ["kayles(7)", "A row of seven pins"],
    ],
  ],
  [
    "Graphs and boards",
    [
      ["grim(a-b, a-c, b-c, c-d)", "Grim on a graph, edge by edge"],
      ["grim(wheel(6))", "Or by its family: path, cycle, grid, K and more"],
      ["token(a>b, b>c, a>c, c>d @ a)", "A token on a, which slides along the arrows"],
      ["chomp(3x4)", "A bar of chocolate"],
    ],
  ],
  [
    "Sums and rules",
    [
      ["nim(3) + chomp(2x3)", "A plus sign sets games side by side"],
      ["nim(1,1,5); misere", "Rules follow a semicolon"],
      ["nim(2,3,3,5); players 3; misere", "Three players"],
      ["grim(path(6)); order compensation", "Player 2 moves twice at first"],
    ],
  ],
  [
    "Games of your own",
    [
      ["game(n -> n - k for k in 1..n/2 @ 12)", "n may become n - k: take at most half. Play starts at 12"],
      ["game(n -> n - k for k in 1..n where prime(k) @ 12)", "“where” keeps only some of the moves"],
      ["game(n -> n - 1; n/2 where even(n) until n = 0 @ 12)", "Two kinds of move; “until” ends the game"],
      ["game((a, b) -> (a - k, b + k) for k in 1..a @ (3, 4))", "A state of two numbers"],
    ],
  ],
];

export const sources: [authors: string, title: string, gives: string][] = [
  [
    "A. Davis, E. A. Donovan and L. Hoots",
    "Grim Under a Compensation Variant",
    "Grim, and the compensation order",
  ],
  ["Wen An Liu and Jia Wei Duan", "Misère Nim with multi-player", "misère Nim for three or more players"],
  [
    "Igor Mandric",
    "Winning or Losing in the Game of Nim on Graphs",
    "tokens on digraphs, and their labelling",
  ],
  [
    "Lecture notes on the Sprague-Grundy theorem, which bear no author or title",
    "",
    "sums, nimbers and equivalence",
  ],
];
