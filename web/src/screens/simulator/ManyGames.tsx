import { playSeries, series, stopSeries } from "../../answers/series.ts";
import { fractionValue } from "../../boards/marks.ts";
import type { Description, RulesView, Tally } from "../../solver/protocol.ts";
import { search } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { seatOf } from "../../state/changes.ts";
import { Reveal } from "../../state/reveal.ts";
import { levels, playersOf } from "../../state/seats.ts";
import { dispatch, reveal, simulation } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { PlayerChip } from "../../ui/PlayerChip.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { counted } from "../../ui/words.ts";
import { useInView } from "./use-in-view.ts";
import { type Bar, WinsChart } from "./WinsChart.tsx";

const counts = [100, 1000, 10_000, 100_000];
const longestFraction = 13;

const countText = (count: number) => count.toLocaleString("en-GB");

/** Only all, or none, reads as 100% or 0%. */
function shareText(share: number): string {
  const isWhole = share === 0 || share === 1;
  return `${isWhole ? share * 100 : Math.min(99.9, Math.max(0.1, share * 100)).toFixed(1)}%`;
}

function barsOf({ games, wins, unfinished }: Tally, rules: RulesView, chances?: string[]): Bar[] {
  const bar = (label: string, count: number, player?: number): Bar => {
    const chance = player && chances?.[player - 1];
    const share = count / games;
    return {
      label,
      player,
      share,
      text: shareText(share),
      exact: chance ? fractionValue(chance) : undefined,
    };
  };
  const sideNames = rules.model === "teams" ? ["Team A", "Team B"] : ["Coalition", "The rest"];
  const bars =
    rules.sides.length > 0
      ? rules.sides.map(([first], side) =>
          bar(sideNames[side] ?? "", first ? (wins[first - 1] ?? 0) : 0, first),
        )
      : wins.map((count, seat) => bar(`Player ${seat + 1}`, count, seat + 1));
  return unfinished > 0 ? [...bars, bar("Stopped", unfinished)] : bars;
}

function SeatTable({ heads, rows }: { heads: string[]; rows: string[][] }) {
  return (
    <table class="seat-table">
      <thead>
        <tr>
          {["Player", ...heads].map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, seat) => (
          <tr key={seat}>
            <td>
              <PlayerChip player={seat + 1} />
            </td>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ tally, description: { start, rules } }: { tally: Tally; description: Description }) {
  const wantsChances = rules.model === "random" && reveal.value >= Reveal.value;
  const { answer } = useAnswer(`${wantsChances} ${start}`, async (signal) =>
    wantsChances
      ? (await search("analyse", { position: start }, { signal, patience: 5 })).chances
      : undefined,
  );
  if (tally.payoffs.length > 0) {
    const means = tally.payoffs.map((sum) => [String(Number((sum / tally.games).toFixed(3)))]);
    return <SeatTable heads={["Mean payoff"]} rows={means} />;
  }
  const row = (chance: string, seat: number) => {
    const share = shareText(chance.includes("/") ? Math.max(fractionValue(chance), 1e-6) : Number(chance));
    const exact = chance.includes("/") && chance.length <= longestFraction ? `${chance} (${share})` : share;
    return [exact, shareText((tally.wins[seat] ?? 0) / tally.games)];
  };
  return (
    <>
      <WinsChart bars={barsOf(tally, rules, answer)} />
      {answer && <SeatTable heads={["Exact", "Simulated"]} rows={answer.map(row)} />}
      {answer && (
        <p class="hint">The ticks are the exact chances, if all but the random player are perfect.</p>
      )}
    </>
  );
}

export function ManyGames({ description }: { description: Description }) {
  const { rules } = description;
  const { tally, wanted = 1, isPlaying, failure } = series.value ?? {};
  const hasPeople = playersOf(rules).some((player) => seatOf(player) === "human");
  const card = useInView(`${isPlaying} ${Boolean(tally?.games)}`, Boolean(tally?.games));
  const isHidden = reveal.value < Reveal.winner;
  return (
    <section class="card stack many-games" aria-labelledby="many-games-title" ref={card}>
      <h2 id="many-games-title" class="eyebrow">
        Many games
      </h2>
      {isPlaying ? (
        <Progress label="Playing" value={(tally?.games ?? 0) / wanted} onStop={() => stopSeries()} />
      ) : (
        <div class="row">
          <Button icon="chart" disabled={isHidden} onClick={playSeries}>
            Simulate
          </Button>
          <Choice
            label="Number of games"
            value={String(simulation.value.games)}
            options={counts.map((count) => [String(count), `${countText(count)} games`])}
            onChange={(count) => dispatch({ type: "simulation set", simulation: { games: Number(count) } })}
          />
          {hasPeople && (
            <Choice
              label="Who plays for the humans"
              value={simulation.value.standIn}
              options={levels.map(([level, title]) => [level, `Humans as ${title.toLowerCase()}`])}
              onChange={(standIn) => dispatch({ type: "simulation set", simulation: { standIn } })}
            />
          )}
        </div>
      )}
      {isHidden && <p class="hint">The results would give the winner away.</p>}
      {!isHidden && tally && tally.games > 0 && (
        <>
          <Results tally={tally} description={description} />
          <p id="games-played" class="hint" role="status" aria-busy={isPlaying}>
            {counted(tally.games, "game")} from the start.
            {tally.unfinished > 0 &&
              ` ${countText(tally.unfinished)} of them stopped at the limit of ${countText(tally.moveLimit)} moves.`}
            {tally.guessed > 0 &&
              ` In ${countText(tally.guessed)}, a perfect player was out of its depth and guessed.`}
          </p>
        </>
      )}
      {failure && <p class="hint error-text">{failure}</p>}
    </section>
  );
}
