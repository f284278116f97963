// The two games being compared.
import type { Side } from "../../solver/protocol.ts";
import { workPart } from "../../state/store.ts";

export const sides: Side[] = ["a", "b"];
export const titles: Record<Side, string> = { a: "G", b: "G′" };

export const games = workPart("equal");
