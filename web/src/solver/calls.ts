import type { Catalogue, Description, Limits, Line, Parts, Solution, SolveRequest } from "./protocol.ts";
import { defineCall } from "./solver.ts";

export const describeCall = defineCall<Line, Description>("describe");
export const solveCall = defineCall<SolveRequest, Solution>("solve");
export const partsCall = defineCall<Line & Limits, Parts>("parts");
export const catalogueCall = defineCall<Record<string, never>, Catalogue>("catalogue");
