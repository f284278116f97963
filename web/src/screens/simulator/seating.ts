// A table's one Random seat is the rules' random player, so that the solver gives its exact chances.
import type { RulesView } from "../../solver/protocol.ts";
import { changesMade, description, setRules } from "../../state/changes.ts";
import { toast } from "../../state/notices.ts";
import { playersOf, withSeat } from "../../state/seats.ts";
import { dispatch, work } from "../../state/store.ts";

/** The seat whose lots the rules could draw: the only Random one, where players go by their preferences. */
export function loneRandomSeat(table: string[], rules: RulesView): number | undefined {
  const [lone, ...others] = playersOf(rules).filter((player) => table[player - 1] === "random");
  return others.length === 0 && (rules.model === "alliance" || rules.model === "random") ? lone : undefined;
}

let lastSeating: Promise<unknown> = Promise.resolve();

async function seat(chosen: (rules: RulesView) => string[]): Promise<void> {
  const rules = description.value?.rules;
  if (!rules) return;
  const table = chosen(rules);
  const random = loneRandomSeat(table, rules);
  // The rules hold the random seat alone, so that another model leaves no trace of it.
  const seats = random ? table.with(random - 1, "perfect") : table;
  if (random === rules.random) return dispatch({ type: "seated", seats });
  const { allied, alliance } = rules;
  const refusal = await setRules(
    { model: random ? "random" : "alliance", random, allied, alliance },
    { seats },
  );
  // Where play can loop there are no exact chances, but the seat can still move at random.
  if (!refusal) return;
  dispatch({ type: "seated", seats: table });
  toast(`There are no exact chances here: ${refusal.reason}.`);
}

/** Each choice starts from the table that the one before has left. */
function inTurn(chosen: (rules: RulesView) => string[]): void {
  lastSeating = lastSeating.then(changesMade).then(() => seat(chosen));
}

export function chooseSeat(player: number, kind: string): void {
  inTurn(({ players, random }) => {
    const table = withSeat(work.value, players, player, kind);
    return random && random !== player ? table.with(random - 1, "random") : table;
  });
}

export const chooseEverySeat = (kind: string) => inTurn((rules) => playersOf(rules).map(() => kind));
