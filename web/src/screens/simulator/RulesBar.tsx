import { changeRules, EndingChoice, GameButton, OrderChoice } from "../../panels/SetupBar.tsx";
import type { Description } from "../../solver/protocol.ts";
import { open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { type Example, examples } from "./examples.ts";
import { chooseModel, type ModelName, modelOf, models } from "./models.ts";

const mostOfferedPlayers = 12;

function openExample({ position, seats = [] }: Example) {
  open(position, { seats }).then(tellRefusal);
}

export function RulesBar({ description }: { description: Description }) {
  const { rules } = description;
  const model = modelOf(rules);
  const counts = Array.from(
    { length: Math.max(mostOfferedPlayers, rules.players) - 1 },
    (_, index) => index + 2,
  );
  // Payoffs name vertices, so they are set on the graph and not chosen here.
  const offered = Object.entries(models).filter(([name]) => name !== "payoffs" || model === "payoffs");
  return (
    <section class="setup-bar" aria-label="Game and rules">
      <GameButton description={description} />
      <Choice
        label="Players"
        value={String(rules.players)}
        options={counts.map((count) => [String(count), `${count} players`])}
        onChange={(count) => changeRules({ players: Number(count) })}
      />
      <Choice
        label="Model"
        value={model}
        options={offered.map(([name, { title }]) => [name, title])}
        onChange={(name) => chooseModel(name as ModelName)}
      />
      <EndingChoice rules={rules} />
      <OrderChoice description={description} />
      <Menu
        label="Examples"
        icon="sparkle"
        groups={[examples.map((example) => ({ label: example.title, run: () => openExample(example) }))]}
      />
    </section>
  );
}
