import { GraphCanvas } from "../boards/graph/GraphCanvas.tsx";
import { LeastView } from "../boards/graph/use-viewport.ts";
import type { FileGraph, GraphView } from "../solver/protocol.ts";
import { note, passingPart } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog, lingering } from "../ui/Dialog.tsx";
import { counted } from "../ui/words.ts";
import { bringGraph } from "./bring.ts";

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const sizeOf = ({ vertices, edges, material }: FileGraph) =>
  `${counted(vertices, "vertex", "vertices")}, ${counted(edges, material === "arcs" || material === "multidigraph" ? "arc" : "edge")}`;

const openQuestion = passingPart("question");
const close = () => note({ question: null });

function Drawing({ graph }: { graph: GraphView }) {
  return (
    <div class="board-frame">
      <LeastView.Provider value={260}>
        <GraphCanvas graph={graph} label="The graph, read this way" />
      </LeastView.Provider>
    </div>
  );
}

/** Draws the graphs that a text may mean. None reaches the board until one is chosen. */
export function ReadingsDialog() {
  const question = openQuestion.value;
  if (!question) return null;
  const { reason, line, readings } = question.doubt;
  return (
    <Dialog
      title={readings.length > 1 ? "Which graph do you mean?" : "Do you mean this graph?"}
      wide={readings.length > 2}
      onClose={close}
    >
      <p class="doubt">{`${line > 1 ? `Line ${line}: ${reason}` : sentence(reason)}${reason.endsWith("?") ? "" : "."}`}</p>
      <ul class="readings">
        {readings.map((way) => (
          <li key={way.meaning}>
            <div class="reading-drawing" inert>
              {way.view ? <Drawing graph={way.view} /> : <p class="hint">Too large to draw</p>}
            </div>
            <p class="hint">{way.graph ? sizeOf(way.graph) : sentence(way.reading)}</p>
            <Button
              onClick={({ detail }) => {
                if (detail > 1) return;
                bringGraph(question.source, way, question);
                setTimeout(() => openQuestion.peek() === question && close(), lingering);
              }}
            >
              {sentence(way.meaning)}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
