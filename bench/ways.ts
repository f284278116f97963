// Games under rules for which they have no theory, so that only the general search serves.
import { group, type Targeted, wasmAllowance } from "./targets.ts";

const positions: [position: string, asks: Targeted["asks"]][] = [
  ["kayles(60); players 3", "winner"],
  ["wythoff(300,500); players 3", "winner"],
  ["end-nim(100,200,300); players 3; misere", "winner"],
  ["subtraction({1,2,3}, 100,200,300); players 3; misere", "winner"],
  ["nim(3,5,7) + chomp(4x5) + kayles(10); players 3", "winner"],
  ["ruler(20); misere", "winner"],
  ["staircase(10,10,10,10,10); misere", "winner"],
  ["moore(k=3, 10,11,12,13,14)", "nimber"],
  ["game(G -> G - e for e in E(G) @ K(7))", "nimber"],
];

export const ways = group(
  "Any game, any way to play",
  () =>
    positions.map(([position, asks]) => ({ name: position, position, asks, target: 0.3, memory: 2 ** 28 })),
  wasmAllowance,
);
