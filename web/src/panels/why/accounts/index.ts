import type { Facts } from "../../../solver/protocol.ts";
import type { Account, Subject } from "../account.ts";
import { dialogueAccount } from "./dialogue.tsx";
import { formAccount } from "./form.tsx";
import { gameGraphAccounts } from "./game-graph.tsx";
import { mirrorAccount } from "./mirror.tsx";
import { nimAccount } from "./nim.ts";
import { roundsAccount } from "./rounds.ts";
import { rowAccount } from "./row.tsx";
import { sumAccount } from "./sum.tsx";
import { tokenValuesAccount } from "./token-values.ts";
import { twoMovesAccount } from "./two-moves.tsx";

/** The accounts that these facts allow, the most telling first. */
export function accountsOf(subject: Subject, facts: Facts, picked: string[]): Account[] {
  const { row, dialogue, columns, rounds, tokenValues, sum, openings, mirror, graph, form } = facts;
  const nim = columns && nimAccount(subject, columns);
  const isConclusive = columns?.reading !== "ranked" || columns.distance !== undefined;
  return [
    row && rowAccount(subject, row),
    isConclusive ? nim : undefined,
    rounds && roundsAccount(subject, rounds),
    tokenValues && tokenValuesAccount(subject, tokenValues),
    sum && sumAccount(subject, sum),
    openings && twoMovesAccount(subject, openings),
    mirror && mirrorAccount(subject, mirror),
    ...(graph ? gameGraphAccounts(subject, graph) : []),
    dialogue && dialogueAccount(subject, dialogue, picked),
    form && formAccount(subject, form),
    isConclusive ? undefined : nim,
  ].filter((account) => account !== undefined && account !== null);
}
