const topics: [topic: string, forms: string][] = [
  ["A claim", "for RANGES where CONDITION on POSITION: CONDITION"],
  ["Numbers", "m, n in 3..12 · n in 4..40 by 2 · n in [2, 5..8] · 2^n - 1"],
  ["For all sizes", "for m in 3.., n in m.. · for p in lists(3..6, 2..)"],
  ["Part sizes", "p in lists(3..4, 2..6) · K(p) · p[1] · p[-1] · len · sum · min · max · xor · mex"],
  ["Graphs", "G in graphs(1..8), connected(7), trees(14) · |V| · edges · degrees · connectivity"],
  ["Values", "winner · nimber · N · P · over; or of any position: P(grim(path(n - 2)))"],
  ["Logic", "and · or · not · implies · iff · if … then … else · = != < <= · odd · even"],
  ["Division", "n = 1 (mod 3) · n mod 3 = 1 · k <= n/2 · nimber = floor(n/2)"],
  ["Every, some", "all(H in options: N(H)) · any(x in p: x > 2) · count(x in 0..9, y in 0..x: P(nim(x, y)))"],
  [
    "Lists",
    "filter(n in 1..50: P(kayles(n))) · each(n in 0..9: nimber(grundy(n))) · sort · winning(nim(3,5))",
  ],
  ["New graphs", "complement(G) · line(G) · join(G, H) · union(G, H) · product(G, H)"],
  ["Your own game", "game(n -> n - k for k in 1..n/2 @ m)"],
  ["Names", "let f(n) = n^2 + 1; let half(m) = game(… @ m); at the start of any text"],
  ["No theorems", "plain(winner) solves by plain search alone"],
];

export function Language() {
  return (
    <section class="card stack" aria-labelledby="lab-language">
      <h3 id="lab-language" class="eyebrow">
        What you can write
      </h3>
      <dl class="lab-language">
        {topics.map(([topic, forms]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd class="notation">{forms}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
