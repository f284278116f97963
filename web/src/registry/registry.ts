// Features plug in here, each from a `register.ts` in its own folder, which app/features.ts lists.
import type { ComponentType } from "preact";
import type { GameReading } from "../solver/protocol.ts";
import type { IconName } from "../ui/icons.ts";

export interface Screen {
  id: string;
  title: string;
  icon: IconName;
  order: number;
  View: ComponentType;
  /** Left out of the header: only a link leads to it. */
  unlisted?: boolean;
  /** What it opens on while the game is untouched. */
  firstPosition?: string;
}

/**
 * answer: under the verdict. why: under the moves, once revealed. side: the end of the side panel. banner: above the board. header: beside
 * Share. overlay: always mounted, for dialogs.
 */
export type SlotName = "answer" | "why" | "side" | "banner" | "header" | "overlay";

export interface MenuEntry {
  group: "position" | "export" | "teach" | "page";
  label: string;
  icon?: IconName;
  /** A link for students opens a menu with only these. */
  forStudentsToo?: boolean;
  when?(): boolean;
  run(): void;
}

/** What one press on the Write screen makes of a game. */
export interface GameUse {
  label: string;
  icon: IconName;
  order: number;
  when?(game: GameReading): boolean;
  run(game: GameReading): unknown;
}

export const gameUses: GameUse[] = [];
export const screens: Screen[] = [];
export const slots: { name: SlotName; View: ComponentType; order: number }[] = [];
export const menuEntries: MenuEntry[] = [];

export function registerScreen(screen: Screen): void {
  screens.push(screen);
  screens.sort((a, b) => a.order - b.order);
}

export function registerSlot(name: SlotName, View: ComponentType, order = 0): void {
  slots.push({ name, View, order });
  slots.sort((a, b) => a.order - b.order);
}

export function registerMenuEntry(entry: MenuEntry): void {
  menuEntries.push(entry);
}

export function registerGameUse(use: GameUse): void {
  gameUses.push(use);
  gameUses.sort((a, b) => a.order - b.order);
}
