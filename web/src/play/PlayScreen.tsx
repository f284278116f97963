import { LiveBoards } from "../boards/LiveBoards.tsx";
import { Slot } from "../shell/Slot.tsx";

export function PlayScreen() {
  return (
    <>
      <Slot name="banner" />
      <LiveBoards />
      <Slot name="why" />
      <Slot name="side" />
    </>
  );
}
