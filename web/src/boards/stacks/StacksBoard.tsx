// End-Nim and the staircase: pressing a coin takes it and all above it.
import type { BoardProps } from "../registry.ts";
import { useSpots } from "../use-spots.ts";
import { Stacks } from "./Stacks.tsx";

export function StacksBoard(props: BoardProps) {
  const { spot, isListed, previewed } = useSpots(props);
  const stairs = props.term.game === "staircase";
  function spotAt(pile: number, place: number) {
    const size = Number(props.term.piles[pile]);
    const move = `${pile + 1}:${size}>${place}`;
    const label = stairs
      ? `Move ${size - place} down from step ${pile + 1}`
      : `Take ${size - place} from pile ${pile + 1}`;
    return isListed(move) ? spot(move, [pile, place], label) : undefined;
  }
  const isLeaving = (pile: number, place: number) => previewed?.[0] === pile && place >= (previewed[1] ?? 0);
  return <Stacks {...props} rise={stairs ? 40 : 0} spotAt={spotAt} isLeaving={isLeaving} />;
}
