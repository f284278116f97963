export interface Example {
  title: string;
  position: string;
  /** Left out, every seat is perfect. */
  seats?: string[];
}

export const examples: Example[] = [
  { title: "Misère Nim for three", position: "nim(2,3,3,5); players 3; misere" },
  {
    title: "One careless player",
    position: "nim(2,3,3,5); players 3; misere",
    seats: ["beginner", "perfect", "perfect"],
  },
  { title: "Li's ranks", position: "nim(3,5,6,7); players 3" },
  { title: "Krawec's alliances", position: "nim(2,3,4); alliance [0,2,1],[0,1,2],[1,0,2]" },
  { title: "Bounded Nim in two teams", position: "subtraction({1..3}, 17); misere; teams {1,2} {3,4}" },
  { title: "Propp's classes", position: "nim(2,3,4); players 3; versus-all" },
  { title: "Coalitions of five", position: "nim(2,3,4); players 5; coalition {1,3}" },
  { title: "A random player", position: "nim(2,3,4); players 3; random 2" },
  { title: "Grim for four", position: "grim(grid(3,4)); players 4" },
  { title: "A table of twelve", position: "nim(1,2,2,3,3,4,4,5); players 12; misere" },
];
