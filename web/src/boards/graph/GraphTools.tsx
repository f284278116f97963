import { Button } from "../../ui/Button.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { FamilyPicker, RandomDigraph } from "./FamilyPicker.tsx";
import { centreOf, freeSpot } from "./geometry.ts";
import { type GraphProps, redraw, restake } from "./redraw.ts";
import { freshName, withVertex } from "./sketch.ts";
import { VertexTools } from "./VertexTools.tsx";

function StakesSwitch(props: GraphProps) {
  const isOn = props.rules.model === "payoffs";
  const set = (on: boolean, players: number) =>
    restake(props, { model: on ? "payoffs" : "alliance", players });
  return (
    <>
      <label class="setting">
        <input type="checkbox" checked={isOn} onChange={() => set(!isOn, props.rules.players)} />
        Owners and payoffs
      </label>
      {isOn && (
        <span class="setting">
          Players
          <Stepper
            label="players with payoffs"
            value={props.rules.players}
            min={2}
            max={12}
            onChange={(players) => set(true, players)}
          />
        </span>
      )}
    </>
  );
}

export function GraphTools(props: GraphProps) {
  const { graph, layout, editing, selected, isAlone, onEdit, onArrange } = props;
  if (editing && graph.mark && selected !== undefined && graph.names.includes(selected))
    return <VertexTools {...props} name={selected} />;

  const addVertex = () =>
    redraw(props, (sketch) => {
      const places = [...sketch.vertices.values()];
      return withVertex(sketch, freshName(sketch), freeSpot(places, centreOf(places)));
    });

  return (
    <>
      {/* These come first, since the first press of one takes a family's sliders away. */}
      {editing && (
        <span class="row">
          <Button icon="plus" onClick={addVertex}>
            Vertex
          </Button>
          <Button icon="sparkle" disabled={!layout} onClick={() => onArrange?.(null)}>
            Tidy
          </Button>
          <Button icon="trash" onClick={() => onEdit?.({ drawing: { names: [], edges: [], marked: [] } })}>
            Clear
          </Button>
        </span>
      )}
      {graph.directed ? !editing && <RandomDigraph {...props} /> : <FamilyPicker {...props} />}
      {editing && graph.mark === "token" && isAlone && <StakesSwitch {...props} />}
    </>
  );
}
