import { changeRules } from "../../panels/SetupBar.tsx";
import type { Models, RulesView } from "../../solver/protocol.ts";
import { Choice } from "../../ui/Choice.tsx";
import { PreferenceRow } from "./PreferenceRow.tsx";

/** The matrix holds offsets from each player; people think in seats. */
export function AllianceEditor({ rules, presets = [] }: { rules: RulesView; presets?: Models["alliances"] }) {
  const { players, alliance } = rules;
  const options = presets.map(({ title }): [string, string] => [title, title]);
  const current = presets.find(({ matrix }) => String(matrix) === String(alliance))?.title ?? "";
  if (!current) options.unshift([current, "Your own"]);
  const choose = (chosen: string) =>
    changeRules({ alliance: presets.find(({ title }) => title === chosen)?.matrix });
  return (
    <>
      <Choice label="Alliance preset" value={current} options={options} onChange={choose} />
      <div class="preferences" style={{ "--count": players }}>
        <p class="hint" aria-hidden="true">
          <span>wants to win</span>
          <span>least</span>
        </p>
        {alliance.map((offsets, seat) => (
          <PreferenceRow
            key={seat}
            owner={seat + 1}
            wanted={offsets.map((offset) => ((seat + offset) % players) + 1)}
            onChange={(wanted) => {
              const row = wanted.map((player) => (player - 1 - seat + players) % players);
              changeRules((now) => ({ alliance: now.alliance.toSpliced(seat, 1, row) }));
            }}
          />
        ))}
      </div>
      <p id="preference-help" class="hint">
        Drag, or press to move one up.<span class="visually-hidden"> By keyboard: Shift and the arrows.</span>
      </p>
    </>
  );
}
