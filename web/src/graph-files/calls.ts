import type { Line } from "../solver/protocol.ts";
import { defineCall } from "../solver/solver.ts";

/** Typed or pasted text, or a file's bytes in whatever encoding they have. */
export type GraphSource = { text: string } | { base64: string };

export interface GraphReading {
  format: string;
  /** "edge list, 4 vertices, 3 edges, weights ignored" */
  reading: string;
  warnings: string[];
  alternatives: { format: string; reading: string }[];
  count: number;
  /** The first 1000. */
  graphs: { notation: string; vertices: number; edges: number; directed: boolean }[];
}

export const readGraphCall = defineCall<GraphSource & { format?: string; directed?: boolean }, GraphReading>(
  "read-graph",
);

export const writeGraphCall = defineCall<
  Line & { term: number; format: string },
  { text: string; extension: string }
>("write-graph");
