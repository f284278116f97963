// What the model means, and the controls for its own settings.

import { Glossed } from "../../help/Glossed.tsx";
import { changeRules } from "../../panels/SetupBar.tsx";
import type { Models, RulesView } from "../../solver/protocol.ts";
import { toast } from "../../state/notices.ts";
import { playersOf } from "../../state/seats.ts";
import { isPhone } from "../../state/store.ts";
import { playerColour, playerTag } from "../../ui/PlayerChip.tsx";
import { AllianceEditor } from "./AllianceEditor.tsx";
import { modelOf, models } from "./models.ts";
import { useInView } from "./use-in-view.ts";

interface PickerProps {
  label: string;
  rules: RulesView;
  picked: number[];
  onPress(player: number): void;
}

function PlayerPicker({ label, rules, picked, onPress }: PickerProps) {
  return (
    <fieldset class="player-picker">
      <legend>{label}</legend>
      {playersOf(rules).map((player) => (
        <button
          key={player}
          type="button"
          aria-label={`Player ${player}`}
          aria-pressed={picked.includes(player)}
          style={{ "--player": playerColour(player) }}
          onClick={() => onPress(player)}
        >
          {playerTag(player)}
        </button>
      ))}
    </fieldset>
  );
}

function SidesEditor({ rules }: { rules: RulesView }) {
  const [first = [], second = []] = rules.sides;
  const isTeams = rules.model === "teams";
  const changeSides = (player: number) =>
    changeRules(({ sides }) => {
      const [a = [], b = []] = sides.map((side) =>
        side.includes(player) ? side.filter((p) => p !== player) : [...side, player],
      );
      if (a.length > 0 && (!isTeams || b.length > 0)) return { side: a };
      toast(`A ${isTeams ? "team" : "coalition"} needs a player.`);
      return undefined;
    });
  return (
    <>
      <PlayerPicker
        label={isTeams ? "Team A" : "Coalition C"}
        rules={rules}
        picked={first}
        onPress={changeSides}
      />
      {isTeams && <PlayerPicker label="Team B" rules={rules} picked={second} onPress={changeSides} />}
    </>
  );
}

export function ModelCard({ rules, presets }: { rules: RulesView; presets?: Models["alliances"] }) {
  const model = modelOf(rules);
  const { title, about } = models[model];
  const saysEnding = ["ranks", "minim", "teams", "payoffs"].includes(model);
  const card = useInView(model, isPhone.value);
  return (
    <section class="card stack model-card" aria-labelledby="model-title" ref={card}>
      <h2 id="model-title" class="eyebrow">
        {title}
      </h2>
      {rules.sides.length > 0 && <SidesEditor rules={rules} />}
      {(rules.model === "alliance" || rules.model === "random") && (
        <AllianceEditor rules={rules} presets={presets} />
      )}
      <p>
        <Glossed text={saysEnding ? about : `${about} ${rules.goalWords}`} />
      </p>
    </section>
  );
}
