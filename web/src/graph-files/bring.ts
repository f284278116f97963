// Whatever is pasted or dropped: a link, a position, or a graph in any format.

import { catalogue } from "../answers/catalogue.ts";
import { openLink } from "../links/link.ts";
import type { FileGraph, GraphReading, GraphSource, ReadingChoice } from "../solver/protocol.ts";
import { ask, refusalOf } from "../solver/solver.ts";
import { type Brought, isDoubt, type Question } from "../state/brought.ts";
import { description, editTerm, line, open } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { note } from "../state/store.ts";
import { base64Of } from "../ui/transfer.ts";

const largestFile = 128 * 2 ** 20;

/** The graph replaces the one on the board, under the same game and rules. Without one, it starts a game. */
function putOnBoard({ notation, material, position }: Pick<FileGraph, "notation" | "material" | "position">) {
  if (position !== undefined) return open(position, { screen: "play" });
  const edit = { graph: notation };
  const term = description.peek()?.terms.findIndex((each) => each.material === material) ?? -1;
  if (term >= 0) return editTerm(term, edit, { screen: "play" });
  const usual = catalogue.peek().games.find((game) => game.material === material);
  return open(usual?.example ?? "", { screen: "play", edit });
}

/** What every game on the board is played on, where that decides how a file is read. */
function materialOnBoard() {
  const [material, ...others] = new Set(description.peek()?.terms.map((term) => term.material));
  return others.length === 0 && material !== "numbers" && material !== "edges" ? material : undefined;
}

export async function showGraph(brought: Omit<Brought, "start">): Promise<void> {
  const graph = brought.reading.graphs[brought.index];
  if (!graph) return;
  const refusal = await putOnBoard(graph);
  if (refusal) tellRefusal(refusal);
  else note({ brought: { ...brought, start: description.peek()?.start ?? "" }, toast: null });
}

export function readGraph(
  source: GraphSource,
  { format, assume }: ReadingChoice = {},
): Promise<GraphReading> {
  return ask("read-graph", {
    ...source,
    format,
    assume,
    material: materialOnBoard(),
    board: line.peek() ?? undefined,
  });
}

export async function bringGraph(
  source: GraphSource,
  choice?: ReadingChoice,
  question?: Question,
): Promise<void> {
  try {
    await showGraph({ source, question, reading: await readGraph(source, choice), index: 0 });
  } catch (fault) {
    const refusal = refusalOf(fault);
    if (isDoubt(refusal)) {
      note({ question: { source, doubt: refusal } });
      return;
    }
    const where = refusal.line > 1 ? ` (line ${refusal.line})` : "";
    tellRefusal({ reason: `This is not a graph that nimlab can read${where}: ${refusal.reason}` });
  }
}

export async function bringText(pasted: string): Promise<void> {
  const text = pasted.trim();
  if (/^(https?:|file:)\S*(#|%23|[?&]p=)\S+$/.test(text)) {
    await openLink(text);
    return;
  }
  // Only its start can tell, and the whole may be huge.
  const { kind } = await ask("recognise", { text: text.slice(0, 200) });
  if (kind === "position") {
    const refusal = await open(text);
    if (refusal) note({ typedPosition: { text, refusal } });
  } else if (kind === "family") {
    tellRefusal(await putOnBoard({ notation: text, material: materialOnBoard() ?? "edges" }));
  } else {
    await bringGraph({ text: pasted });
  }
}

export async function bringFile(file: File): Promise<void> {
  if (file.size > largestFile)
    return tellRefusal({ reason: `${file.name} is larger than the limit of 128 MB.` });
  await base64Of(file).then(
    (base64) => bringGraph({ base64 }),
    (fault) => tellRefusal({ reason: `${file.name} could not be read: ${fault.message}` }),
  );
}
