// Who sits at the simulator's table. These seats are its own, so that the Play screen never plays by itself.
import { signal } from "@preact/signals";
import { levels } from "../play/opponent.ts";
import type { LinkState } from "../shell/registry.ts";
import type { RulesView } from "../solver/protocol.ts";
import { seats as playSeats } from "../store/view.ts";

/** By player, from player 1: "human", or a level of the computer. Seats past the end are perfect. */
export const tableSeats = signal<string[]>([]);

export const seatKinds: [name: string, title: string][] = [["human", "Human"], ...levels];

export function playersOf(rules: RulesView): number[] {
  return Array.from({ length: rules.players }, (_, index) => index + 1);
}

/** The rules' random player is random whoever sits there. */
export function seatAt(player: number, rules: RulesView): string {
  return player === rules.random ? "random" : (tableSeats.value[player - 1] ?? "perfect");
}

export function seatPlayer(player: number, seat: string): void {
  const seated = tableSeats.value;
  tableSeats.value = Array.from({ length: Math.max(seated.length, player) }, (_, index) =>
    index + 1 === player ? seat : (seated[index] ?? "perfect"),
  );
}

export const seatingState: LinkState = {
  save: () => ({ seats: tableSeats.value }),
  load(saved) {
    const given = (saved as { seats?: unknown } | null | undefined)?.seats;
    const names: unknown[] = Array.isArray(given) ? given : playSeats.value;
    tableSeats.value = names.map((name) => seatKinds.find(([kind]) => kind === name)?.[0] ?? "perfect");
  },
};
