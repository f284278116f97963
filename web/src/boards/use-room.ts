import { useRef } from "preact/hooks";
import type { BoardProps } from "./board.ts";

/**
 * The room to draw for these sizes: `wanted`, or while the board is held, the room that it had, as long as the sizes
 * fit in that. So a board neither shrinks nor grows under the pointer.
 */
export function useRooms(sizes: number[], wanted: number[], { isHeld }: BoardProps): number[] {
  const kept = useRef<number[]>([]);
  const isSameKind = isHeld && kept.current.length === sizes.length;
  kept.current = wanted.map((fresh, index) => {
    const room = kept.current[index] ?? 0;
    return isSameKind && (sizes[index] ?? 0) <= room ? room : fresh;
  });
  return kept.current;
}

export const useRoom = (size: number, wanted: number, props: BoardProps) =>
  useRooms([size], [wanted], props)[0] ?? wanted;
