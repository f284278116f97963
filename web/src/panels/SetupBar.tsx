// The game, its rules and the opponent, read left to right like a sentence.

import { useState } from "preact/hooks";
import { catalogue } from "../answers/catalogue.ts";
import type { Description, OrderName, RulesView } from "../solver/protocol.ts";
import { type RulesChange, seatOf, setRules } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { levels, playersOf } from "../state/seats.ts";
import { dispatch } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { NotationField } from "../ui/NotationField.tsx";
import { useScrollSigns } from "../ui/use-scroll-signs.ts";
import { chooseGame } from "./GamesDialog.tsx";
import { editRule } from "./writing.ts";

const mostOfferedPlayers = 12;

export const changeRules = (change: RulesChange) => setRules(change).then(tellRefusal);

export function OrderChoice({ description }: { description: Description }) {
  const { rules } = description;
  const [typing, setTyping] = useState(false);
  const { order, orderText } = rules;
  return (
    <>
      <Choice
        label="Order of play"
        value={typing ? "own" : order}
        options={[
          ["rotation", rules.players === 2 ? "Alternating" : "In rotation"],
          ...(rules.players === 2 ? [["compensation", "Compensation"] as [string, string]] : []),
          ["own", "Your own order"],
        ]}
        onChange={(value) => {
          setTyping(value === "own");
          if (value !== "own") changeRules({ order: value as OrderName });
        }}
      />
      {(typing || order === "own") && (
        <NotationField
          aria-label="Who makes each move; the bracket repeats"
          title="Who makes each move. The bracket repeats for ever."
          size={14}
          value={orderText}
          onChange={(typed) => changeRules({ orderText: typed })}
        />
      )}
    </>
  );
}

function OpponentChoice({ players }: { players: number[] }) {
  const people = players.filter((player) => seatOf(player) === "human");
  const level = players.map(seatOf).find((seat) => seat !== "human");
  const seating = level === undefined ? "people" : people.length === 1 ? String(people[0]) : "mixed";
  const options: [string, string][] = [
    ["people", players.length === 2 ? "Against a person" : "Among people"],
    ...players.map((player): [string, string] => [String(player), `You are ${player}, against the computer`]),
  ];
  if (seating === "mixed") options.push(["mixed", `Computer in ${players.length - people.length} seats`]);
  const seat = (isPerson: (player: number) => boolean, strength = level ?? "perfect") => {
    dispatch({ type: "seated", seats: players.map((player) => (isPerson(player) ? "human" : strength)) });
  };
  return (
    <>
      <Choice
        label="Opponent"
        value={seating}
        options={options}
        onChange={(value) => seat((player) => value === "people" || value === String(player))}
      />
      {level && (
        <Choice
          label="The computer's level"
          value={level}
          options={levels}
          onChange={(value) => seat((player) => people.includes(player), value)}
        />
      )}
    </>
  );
}

export function GameButton({ description }: { description: Description }) {
  const { terms } = description;
  const written = terms.some((term) => term.written);
  return (
    <>
      <Button icon="grid" title="Choose a game" aria-haspopup="dialog" onClick={chooseGame}>
        {terms.length > 1 ? `Sum of ${terms.length}` : terms[0]?.title}{" "}
        {!written && <span class="game-count">· all {catalogue.value.games.length || ""} games</span>}
      </Button>
      {written && (
        <Button icon="code" onClick={() => editRule(description.start)}>
          Edit the rule
        </Button>
      )}
    </>
  );
}

export function EndingChoice({ rules }: { rules: RulesView }) {
  return (
    <Choice
      label="Ending"
      value={rules.misere ? "misere" : "normal"}
      options={[
        ["normal", "Normal play"],
        ["misere", "Misère"],
      ]}
      onChange={(value) => changeRules({ misere: value === "misere" })}
    />
  );
}

export function SetupBar({ description }: { description: Description }) {
  const { rules } = description;
  const counts = playersOf({ players: Math.max(mostOfferedPlayers, rules.players) }).slice(1);
  return (
    <section class="setup-bar" aria-label="Game and rules" ref={useScrollSigns<HTMLElement>()}>
      <GameButton description={description} />
      <EndingChoice rules={rules} />
      <Choice
        label="Players"
        value={String(rules.players)}
        options={counts.map((count) => [String(count), `${count} players`])}
        onChange={(value) => changeRules({ players: Number(value) })}
      />
      <OrderChoice description={description} />
      <OpponentChoice players={playersOf(rules)} />
    </section>
  );
}
