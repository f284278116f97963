// The tools for the selected vertex, in a game that marks vertices.
import type { Stake } from "../../solver/protocol.ts";
import { playersOf } from "../../state/seats.ts";
import { Button } from "../../ui/Button.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { shortened } from "../../ui/words.ts";
import { type GraphProps, redraw, restake } from "./redraw.ts";
import { withJoin, withoutVertex } from "./sketch.ts";

type VertexProps = GraphProps & { name: string };

function Stakes({ name, ...props }: VertexProps) {
  const { rules } = props;
  const set = (stake: Omit<Stake, "vertex">) => restake(props, { stake: { vertex: name, ...stake } });
  const amounts = Object.hasOwn(rules.payoffs, name) && rules.payoffs[name];
  if (!amounts) {
    return (
      <select
        aria-label={`Owner of ${name}`}
        value={rules.owners[name]}
        onChange={({ currentTarget }) => set({ owner: Number(currentTarget.value) })}
      >
        {playersOf(rules).map((player) => (
          <option key={player} value={player}>
            Player {player} moves here
          </option>
        ))}
      </select>
    );
  }
  return (
    <span class="setting">
      Payoffs
      {amounts.map((amount, seat) => (
        <NumberField
          key={seat}
          step="any"
          class="token-number"
          aria-label={`Player ${seat + 1}'s payoff at ${name}`}
          value={amount}
          onChange={(typed) => set({ payoffs: amounts.with(seat, typed) })}
        />
      ))}
    </span>
  );
}

export function VertexTools(props: VertexProps) {
  const { name, term, graph, rules } = props;
  const others = graph.marked.filter((vertex) => graph.names[vertex] !== name);
  const count = graph.marked.length - others.length;
  const mark = (times: number) =>
    redraw(props, (sketch) => ({
      ...sketch,
      marked: [...sketch.marked.filter((other) => other !== name), ...Array<string>(times).fill(name)],
    }));
  return (
    <>
      {graph.mark === "token" ? (
        <span class="setting">
          Tokens on {name}
          <Stepper
            label="tokens"
            value={count}
            min={others.length > 0 ? 0 : 1}
            max={rules.model === "payoffs" ? 1 : 9}
            onChange={mark}
          />
        </span>
      ) : graph.mark === "walker" ? (
        <Button icon="pointer" disabled={count > 0} onClick={() => mark(1)}>
          Start on {shortened(name, 12)}
        </Button>
      ) : (
        <label class="setting">
          <input
            type="checkbox"
            checked={count > 0}
            disabled={others.length === 0}
            onChange={() => mark(count > 0 ? 0 : 1)}
          />
          {name} is on the ground
        </label>
      )}
      {term.material !== "edges" && (
        <Button
          icon="restart"
          onClick={() =>
            redraw(props, (sketch) => withJoin(sketch, name, name, term.material.startsWith("multi")))
          }
        >
          Loop
        </Button>
      )}{" "}
      <Button once icon="trash" onClick={() => redraw(props, (sketch) => withoutVertex(sketch, name))}>
        Delete vertex {shortened(name, 12)}
      </Button>
      {rules.model === "payoffs" && <Stakes {...props} />}
    </>
  );
}
