// The two games being compared.
import type { Side } from "../../solver/protocol.ts";
import { patched } from "../../state/patched.ts";
import { defineScreenState, defineSlice, edit } from "../../state/slices.ts";
import type { Merge } from "../../state/undo.ts";

type Games = Readonly<Record<Side, string>>;

export const sides: Side[] = ["a", "b"];
export const titles: Games = { a: "G", b: "G′" };
const firstGames: Games = { a: "kayles(5)", b: "nim(1,5)" };

function gamesIn(value: unknown): Games {
  const { a, b } = Object(value);
  return typeof a === "string" && typeof b === "string" ? { a, b } : firstGames;
}

export const compared = defineSlice("equal", firstGames, gamesIn);

export const gamesTyped = (games: Partial<Games>, merge?: Merge) =>
  edit((work) => compared.with(work, patched(compared.of(work), games)), merge);

defineScreenState({
  id: "equal",
  view: compared.of,
  withView: (work, view) => compared.with(work, gamesIn(view)),
});
