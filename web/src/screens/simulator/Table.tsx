// The players round a table, clockwise from the top. Pressing a seat chooses who plays it.

import { shown } from "../../answers/analysis.ts";
import { Glossed } from "../../help/Glossed.tsx";
import type { Description, RulesView, Verdict } from "../../solver/protocol.ts";
import { seatOf } from "../../state/changes.ts";
import { Reveal } from "../../state/reveal.ts";
import { playersOf, seatKinds } from "../../state/seats.ts";
import { reveal } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { playerColour, playerTag } from "../../ui/PlayerChip.tsx";
import { chooseEverySeat, chooseSeat, loneRandomSeat } from "./seating.ts";

/** More would not fit round it, and sit in rows. */
const mostRoundTheTable = 12;

const turnsTo = (player: number, { players }: RulesView) => `${(player - 1) / players}turn`;

function sideOf(player: number, { model, sides }: RulesView): string | undefined {
  const isFirst = sides[0]?.includes(player);
  if (model === "teams") return isFirst ? "A" : "B";
  return model === "coalition" && isFirst ? "C" : undefined;
}

function Seat({
  player,
  description,
  verdict,
}: {
  player: number;
  description: Description;
  verdict: Verdict | null;
}) {
  const { rules, upcoming, over } = description;
  const seat = seatOf(player);
  const side = sideOf(player, rules);
  const wins = verdict?.winner === player || verdict?.winners?.includes(player);
  return (
    <li
      class="seat"
      data-seat={player}
      aria-current={!over && upcoming[0] === player ? "true" : undefined}
      style={{ "--player": playerColour(player), "--angle": turnsTo(player, rules) }}
    >
      <span class="seat-number" aria-hidden="true">
        {playerTag(player)}
        {side && <span class="seat-side">{side}</span>}
      </span>
      {wins && (
        <span class="seat-crown" role="img" aria-label={over ? "Has won" : "Wins with best play"}>
          <Icon name="crown" />
        </span>
      )}
      <span class="seat-kind" aria-hidden="true">
        {seatKinds.find(([kind]) => kind === seat)?.[1]}
      </span>
      <Choice
        label={`Player ${player}`}
        value={seat}
        options={seatKinds}
        onChange={(kind) => chooseSeat(player, kind)}
      />
    </li>
  );
}

function Centre({ description: { rules, upcoming, over } }: { description: Description }) {
  const [mover = 1] = upcoming;
  return (
    <div class="table-top" style={{ "--angle": turnsTo(mover, rules), "--player": playerColour(mover) }}>
      {!over && <span class="table-hand" />}
      <strong>{over ? "Game over" : `Player ${mover}`}</strong>
      {!over && <span>{seatOf(mover) === "human" ? "your move" : "to move"}</span>}
    </div>
  );
}

function GameValue({ description: { rules, upcoming, over } }: { description: Description }) {
  const [mover = 1] = upcoming;
  const winner = shown.value.solution?.winner;
  if (rules.model !== "alliance" || over || !winner || reveal.value < Reveal.value) return null;
  return (
    <span
      id="game-value"
      title="Krawec's game value: the winner sits this many places after the player to move"
    >
      <Glossed text="game value" /> <b>{(winner - mover + rules.players) % rules.players}</b>
    </span>
  );
}

function TableNote({ rules }: { rules: RulesView }) {
  const table = playersOf(rules).map(seatOf);
  const lone = loneRandomSeat(table, rules);
  if (!table.includes("random") || (lone && lone === rules.random))
    return <p class="hint table-help">Press a seat to change it.</p>;
  // Play, or a link, may have left the seat to the level alone.
  return lone ? (
    <Button kind="plain" onClick={() => chooseSeat(lone, "random")}>
      Work out the exact chances
    </Button>
  ) : (
    <p class="hint">These seats have no exact chances.</p>
  );
}

export function Table({ description, withEditors }: { description: Description; withEditors: boolean }) {
  const { rules } = description;
  const players = playersOf(rules);
  const kinds = new Set(players.map(seatOf));
  const [common = ""] = kinds.size === 1 ? kinds : [];
  return (
    <section class="card table-card" aria-labelledby="table-title">
      <div class="card-title">
        <h2 id="table-title" class="eyebrow">
          Table
        </h2>
        <GameValue description={description} />
        {withEditors && (
          <Choice
            label="Every seat"
            value={common}
            options={[
              ...(common ? [] : [["", "Mixed"] as [string, string]]),
              ...seatKinds.map(([kind, title]): [string, string] => [kind, `All ${title.toLowerCase()}`]),
            ]}
            onChange={chooseEverySeat}
          />
        )}
      </div>
      <div
        class={rules.players > mostRoundTheTable ? "table in-rows" : "table"}
        data-players={rules.players}
        data-crowded={rules.players > 6}
      >
        <Centre description={description} />
        <ol>
          {players.map((player) => (
            <Seat key={player} player={player} description={description} verdict={shown.value.solution} />
          ))}
        </ol>
      </div>
      <TableNote rules={rules} />
    </section>
  );
}
