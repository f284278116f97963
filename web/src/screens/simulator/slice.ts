// The Simulator shares the game and the seats with Play.
import { seatsIn } from "../../state/seats.ts";
import { defineScreenState } from "../../state/slices.ts";

defineScreenState({
  id: "simulator",
  showsGame: true,
  view: ({ seats }) => ({ seats }),
  withView(work, view) {
    const { seats } = Object(view);
    return Array.isArray(seats) ? { ...work, seats: seatsIn(seats) } : work;
  },
});
