import { tellRefusal } from "../../state/notices.ts";
import { Entry } from "../../ui/Entry.tsx";
import { wholeNumber } from "../whole-number.ts";
import type { RowsProps } from "./stretches.ts";

/** For piles too large to point at. */
export function TakeForm({ rows: { sizes }, onMove }: RowsProps) {
  function take(form: FormData) {
    const pile = Number(form.get("pile"));
    const size = BigInt(sizes[pile] ?? 0);
    const count = wholeNumber(String(form.get("count")));
    if (!count || count > size)
      return tellRefusal({ reason: `Take from 1 to ${size} counters from pile ${pile + 1}.` });
    onMove?.([{ row: pile, from: String(size - count), to: String(size) }]);
  }
  return (
    <Entry class="row take-form" action="Take" disabled={!onMove} onEnter={take}>
      <input
        name="count"
        inputMode="numeric"
        aria-label="Counters to take"
        placeholder="How many"
        autocomplete="off"
      />
      <select name="pile" aria-label="Pile to take from">
        {sizes.map((size, pile) => (
          <option key={pile} value={pile} disabled={size === "0"}>
            from pile {pile + 1}
          </option>
        ))}
      </select>
    </Entry>
  );
}
