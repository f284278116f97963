// What each study asks, and how its form becomes a request. Links hold forms, so field names are kept for ever.

import type { ReportView, StudyRequest } from "../../solver/protocol.ts";
import type { Form, Work } from "../../state/work.ts";
import { leftOvers } from "./own-table.ts";
import { studyId } from "./slice.ts";

export interface Field {
  name: string;
  label: string;
  /** Notation unless it says otherwise. */
  input?: "lines" | "number" | [value: string, label: string][];
  placeholder?: string;
  when?(form: Form): boolean;
}

export interface Study {
  id: string;
  title: string;
  purpose: string;
  fields: Field[];
  /** The first is what the study opens with, and gives the others what they leave out. */
  examples: [title: string, form: Form][];
  request(form: Form): StudyRequest;
  view?(form: Form): ReportView;
  /** What else changes when these fields are typed into the form. */
  following?(form: Form, typed: Form): Form;
  takesFile?: boolean;
}

const lines = (text = "") => text.split("\n").flatMap((line) => line.trim() || []);
const usualPatience = "2";
const bothOrders = "grim(G)\ngrim(G); order compensation";
const positions: Field = { name: "positions", label: "Positions with G, one on each line", input: "lines" };
const over: Field = { name: "over", label: "Graphs", placeholder: "connected(4..8), graphs(7), trees(14)" };
const grouping = (form: Form): ReportView => ({ by: form.by?.split(",") });

const hasTwoVariables = ({ ranges = "" }: Form) => ranges.includes(",");

const tables: Study = {
  id: "table",
  title: "Tables",
  purpose: "Any position, over the ranges of its variables. Press a cell to play it.",
  fields: [
    { name: "position", label: "Position", placeholder: "kayles(n)" },
    { name: "ranges", label: "Ranges", placeholder: "n in 0..100" },
    { name: "versus", label: "Beside it", placeholder: "A second position, if you like" },
    {
      name: "show",
      label: "Show",
      input: [
        ["winners", "Winners"],
        ["nimbers", "Nimbers, if every cell has one"],
        ["outcome", "N and P"],
        ["winning", "Winning moves"],
        ["expression", "An expression"],
      ],
    },
    {
      name: "expression",
      label: "Expression",
      placeholder: "nimber mod 2",
      when: ({ show }) => show === "expression",
    },
    { name: "filter", label: "Only where", placeholder: "A condition, such as P" },
    {
      name: "periods",
      label: "Period of each row",
      input: [
        ["", "No"],
        ["yes", "Yes"],
      ],
      when: hasTwoVariables,
    },
    {
      name: "compare",
      label: "Compare with",
      input: "lines",
      placeholder: "Paste numbers, or a b-file",
      when: (form) => Boolean(form.compare) || !hasTwoVariables(form),
    },
  ],
  examples: [
    [
      "K(1,m,n) under both orders",
      {
        position: "grim(K(1,m,n))",
        versus: "grim(K(1,m,n)); order compensation",
        ranges: "m, n in 1..10",
        show: "winners",
        compare: "",
      },
    ],
    ["Dawson's chess", { position: "octal(0.137, n)", versus: "", ranges: "n in 0..200", show: "nimbers" }],
    ["Grim on paths", { position: "grim(path(n))", versus: "", ranges: "n in 0..500", show: "nimbers" }],
    [
      "Even wheels",
      { position: "grim(wheel(n)); order compensation", versus: "", ranges: "n in 4..100 by 2" },
    ],
    ["Wythoff's game", { position: "wythoff(a, b)", versus: "", ranges: "a, b in 0..20", show: "nimbers" }],
    [
      "Wythoff's P positions",
      {
        position: "wythoff(a, b)",
        versus: "",
        ranges: "a, b in 0..40",
        show: "outcome",
        filter: "P and a <= b",
      },
    ],
    [
      "A game of your own",
      {
        position: "game(n -> n - k for k in 1..n/2 @ n)",
        versus: "",
        ranges: "n in 0..100",
        show: "nimbers",
      },
    ],
    ["Misère subtraction", { position: "subtraction({1,4,5}, n); misere", versus: "", ranges: "n in 0..60" }],
    [
      "MiNim: three players, four piles",
      { position: "nim(p, q); players 3; misere", versus: "", ranges: "p, q in lists(2, 1..6)" },
    ],
  ],
  request: (form) => ({
    kind: "table",
    positions: [form.position ?? "", ...lines(form.versus)],
    text: form.ranges,
    winnersOnly: form.show === "winners",
    filter: form.filter,
    show: { outcome: "outcome", winning: "winning", expression: form.expression }[form.show ?? ""],
  }),
  view: (form) => ({ compare: form.compare, periods: hasTwoVariables(form) && Boolean(form.periods) }),
  following(form, { position }) {
    const examples = tables.examples.map((_, index) => exampleForm(tables, index));
    return position === undefined ? {} : leftOvers(examples, form, position);
  },
};

const values: Study = {
  id: "eval",
  title: "Values",
  purpose: "Ask for a number, a list or a truth, in the language of claims.",
  fields: [{ name: "expression", label: "Expression", input: "lines" }],
  examples: [
    ["How many are N?", { expression: "count(n in 1..50: N(octal(0.07, n)))" }],
    ["Which are P?", { expression: "filter(n in 0..100: P(game(n -> n - k^2 for k in 1..sqrt(n) @ n)))" }],
    ["The winning moves", { expression: "winning(nim(3,5,7))" }],
    ["A graph that is built", { expression: "nimber(grim(product(path(2), cycle(5))))" }],
  ],
  request: (form) => ({ kind: "eval", text: form.expression }),
};

const claims: Study = {
  id: "claim",
  title: "Claims",
  purpose:
    "State a conjecture. It holds on every case, or you get the smallest counterexample. Over ranges with no end, it may be proved.",
  fields: [{ name: "claim", label: "Claim", input: "lines" }],
  examples: [
    [
      "Theorem 3.13 of the Grim paper",
      { claim: "for p in lists(3..4, 2..6)\non grim(K(p)); order compensation:\nwinner = 2 iff odd(|V|)" },
    ],
    [
      "Parity decides K(1,m,n), for all m and n",
      { claim: "for m, n in 3..\non grim(K(1,m,n)); order compensation:\nwinner = 2 iff odd(|V|)" },
    ],
    [
      "Odd 3-connected graphs are N",
      { claim: "for G in connected(5, 7)\nwhere connectivity(G) >= 3\non grim(G): N" },
    ],
    ["Player 1 wins every odd tree", { claim: "for G in trees(3..11 by 2) on grim(G): N" }],
    [
      "At most half",
      {
        claim:
          "for n in 0..2000\non game(n -> n - k for k in 1..n/2 @ n):\nP iff any(j in 0..11: n = 2^j - 1)",
      },
    ],
    ["Bouton's theorem", { claim: "for p in lists(3, 0..7) on nim(p):\nplain(P) iff xor(p) = 0" }],
  ],
  request: (form) => ({ kind: "claim", text: form.claim }),
};

const quotients: Study = {
  id: "quotient",
  title: "Quotients",
  purpose: "What replaces the nimber in misère sums of one heap game.",
  fields: [
    { name: "game", label: "Octal code or heap game" },
    { name: "last", label: "Last heap", placeholder: "Until a period is proved" },
  ],
  examples: [
    ["Kayles", { game: "0.77", last: "" }],
    ["The octal game 0.123", { game: "0.123" }],
    ["Dawson's Kayles, which keeps growing", { game: "0.07", last: "29" }],
    ["Nim", { game: "nim", last: "16" }],
    ["A game of your own", { game: "game(n -> parts(a, n - a) for a in 1..n/2 where 2*a != n @ 28)" }],
  ],
  request: (form) => ({ kind: "quotient", text: form.game, sizes: form.last }),
};

const papers: Study = {
  id: "papers",
  title: "Papers",
  purpose:
    "Published results, checked on this device: case by case, and where a period allows, for all sizes.",
  fields: [
    {
      name: "only",
      label: "Source",
      input: [
        ["", "All"],
        ["grim", "Grim under compensation"],
        ["wheels", "Even wheels"],
        ["minim", "Multi-player misère Nim"],
        ["sums", "Sprague-Grundy"],
      ],
    },
  ],
  examples: [["All", { only: "" }]],
  request: (form) => ({ kind: "papers", text: form.only }),
};

const sample: Study = {
  id: "sample",
  title: "Random graphs",
  purpose: "Player 1's share of the wins. A seed gives the same graphs everywhere.",
  fields: [
    positions,
    {
      name: "model",
      label: "Model",
      input: [
        ["gnp", "G(n,p)"],
        ["tree", "Trees"],
        ["regular", "Regular graphs"],
        ["bipartite", "Bipartite graphs"],
      ],
    },
    { name: "sizes", label: "Vertices" },
    {
      name: "densities",
      label: "Chances of an edge",
      when: ({ model }) => model === "gnp" || model === "bipartite",
    },
    { name: "degrees", label: "Degrees", when: ({ model }) => model === "regular" },
    { name: "count", label: "Graphs for each point", input: "number" },
    { name: "seed", label: "Seed", input: "number" },
    {
      name: "by",
      label: "Plot against",
      input: [
        ["density,vertices", "Size"],
        ["parity,density", "Density and parity"],
        ["parity", "Parity of |V|"],
        ["parity,connectivity", "Connectivity and parity"],
        ["parity,min-degree", "Minimum degree and parity"],
      ],
    },
  ],
  examples: [
    [
      "G(n,p) under both orders",
      {
        positions: bothOrders,
        model: "gnp",
        sizes: "4..14",
        densities: "0.2, 0.5, 0.8",
        degrees: "3, 4",
        count: "500",
        seed: "1",
        by: "density,vertices",
      },
    ],
    [
      "Density",
      { sizes: "11, 12", densities: "0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9", by: "parity,density" },
    ],
    ["Trees", { model: "tree", sizes: "4..20" }],
    ["Three players", { positions: "grim(G); players 3", densities: "0.5" }],
  ],
  request: (form) => ({
    kind: "sample",
    positions: lines(form.positions),
    model: form.model,
    sizes: form.sizes,
    densities: form.model === "regular" ? form.degrees : form.densities,
    count: Number(form.count),
    seed: Number(form.seed),
  }),
  view: grouping,
};

const census: Study = {
  id: "census",
  title: "Census",
  purpose: "Count the winners over all small graphs, or over a graph6 file of any size.",
  takesFile: true,
  fields: [
    positions,
    over,
    {
      name: "by",
      label: "Group by",
      input: [
        ["vertices", "Size"],
        ["parity", "Parity of |V|"],
        ["vertices,connectivity", "Size and connectivity"],
        ["vertices,min-degree", "Size and minimum degree"],
        ["nimber", "Nimber"],
      ],
    },
  ],
  examples: [
    ["Connected graphs", { positions: bothOrders, over: "connected(3..8)", by: "vertices" }],
    ["Connectivity", { over: "connected(7, 8)", by: "vertices,connectivity" }],
    ["Nimbers of trees", { positions: "grim(G)\nnode-kayles(G)", over: "trees(12)", by: "nimber" }],
    ["Three players", { positions: "grim(G); players 3" }],
  ],
  request: (form) => ({ kind: "census", positions: lines(form.positions), text: form.over }),
  view: grouping,
};

const orders: Study = {
  id: "orders",
  title: "Fair orders",
  purpose: "Every turn order up to a length, ranked by how near it comes to an even split.",
  takesFile: true,
  fields: [
    { name: "position", label: "Position with G, without an order" },
    over,
    { name: "length", label: "Most moves in the opening and the cycle", input: "number" },
  ],
  examples: [
    ["Connected graphs", { position: "grim(G)", over: "connected(4..8)", length: "6" }],
    ["Trees", { over: "trees(4..12)" }],
    ["Three players", { position: "grim(G); players 3", length: "5" }],
  ],
  request: (form) => ({
    kind: "orders",
    positions: [form.position ?? ""],
    text: form.over,
    length: Number(form.length),
  }),
};

export const studies = [tables, values, claims, papers, sample, census, orders, quotients] as const;

export function studyOf(work: Work): Study {
  return studies.find(({ id }) => id === studyId.of(work)) ?? studies[0];
}

/** The open study's form, with every field. */
export function formOf(work: Work): Form {
  const study = studyOf(work);
  return { patience: usualPatience, ...exampleForm(study), ...work.forms[study.id] };
}

export function exampleForm(study: Study, index = 0): Form {
  return { ...study.examples[0]?.[1], ...study.examples[index]?.[1] };
}
