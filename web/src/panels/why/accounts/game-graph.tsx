// The whole game graph, labelled from the bottom up: by N and P, by mex, or by the movers' preferences.
import { markOf, nimberText, resultWords } from "../../../boards/marks.ts";
import type { GameGraph, GameNode, RulesView } from "../../../solver/protocol.ts";
import { playerTag } from "../../../ui/PlayerChip.tsx";
import { counted, listed, shortened, spoken } from "../../../ui/words.ts";
import { type Account, type PlacedGraph, placedGraph, type Step, type Subject } from "../account.ts";
import { gameGraphPanels, type NodeLabel } from "../drawing/game-graph-panel.tsx";
import { diagram } from "../drawing/panels.tsx";
import { Scene } from "../drawing/Scene.tsx";
import { decisionWords, distinctNimbers, endingWords, moveWords } from "../words.ts";

interface Labelling extends Pick<Account, "id" | "title"> {
  introduction: string;
  label(node: GameNode): NodeLabel;
  reason(node: GameNode, options: GameNode[]): string;
  /** Whether the step's reason rests on the one option that the mover takes. */
  showsChoice(node: GameNode): boolean;
}

const mostClearNodes = 9;

const solidIfLost = (node: GameNode) => (node.moverWins ? undefined : "var(--accent)");

function byOutcome({ misere }: RulesView): Labelling {
  return {
    id: "graph",
    title: "Game graph: N and P",
    introduction: "N means that the next player wins, and P that the previous one does.",
    label: (node) => ({ text: node.moverWins ? "N" : "P", colour: solidIfLost(node) }),
    reason({ moverWins, move, bestMoves, options }) {
      const moves = options.reduce((sum, option) => sum + option.moves, 0);
      if (move && moverWins)
        return bestMoves > 1
          ? `There is a move to a P-position, and here ${bestMoves} moves would do. The one marked is to ${spoken(move)}. So this is N.`
          : `Just one move leads to a P-position: ${spoken(move)}. So this is N.`;
      if (move)
        return `${moves === 1 ? "Its only move leads" : `All its ${moves} moves lead`} to N, so this is P.`;
      return misere
        ? "No move is left. In misère play the player who has just moved loses, so this is N."
        : "No move is left, so the player who has just moved wins: this is P.";
    },
    showsChoice: (node) => node.moverWins,
  };
}

const byMex: Labelling = {
  id: "mex",
  title: "Game graph: mex",
  introduction: "Each gets the least number that none of its options has: their mex.",
  label: (node) => ({ text: nimberText(node.nimber ?? ""), colour: solidIfLost(node) }),
  reason({ nimber }, options) {
    const reached = distinctNimbers(options.map((option) => option.nimber)).map(String);
    return options.length === 0
      ? "No move is left, so nothing is excluded: the nimber is ∗0."
      : `The moves lead to ${listed(reached.map(nimberText), 12)}. The least number missing is ${nimber}, so this is ∗${nimber}.`;
  },
  showsChoice: () => false,
};

function resultLabel(node: GameNode): NodeLabel {
  const amounts = node.payoffs ?? node.chances;
  if (amounts) return { text: shortened(amounts.join(", "), 30) };
  const winners = node.winners ?? (node.winner === null ? [] : [node.winner]);
  if (winners.length === 0) return { text: "nobody" };
  const text = `${shortened(winners.map(playerTag).join(","), 12)} ${winners.length === 1 ? "wins" : "win"}`;
  return { text, colour: markOf(node, node.mover).colour };
}

const endingResult = (node: GameNode) =>
  node.chances ? `Player ${node.chances.indexOf("1") + 1} wins` : resultWords(node);

function byPreference(rules: RulesView): Labelling {
  const what = { payoffs: "the payoffs", random: "each player's chance to win" }[rules.model as string];
  return {
    id: "graph",
    title: "Game graph",
    introduction: `A box starts with the player to move, and gets ${what ?? "its winner"} under best play.`,
    label: resultLabel,
    reason(node, options) {
      const { mover, preference } = node;
      if (options.length === 0)
        return `${endingWords(rules)}${node.payoffs ? "" : ` ${endingResult(node)}.`}`;
      const shared = node.options.flatMap(({ moves }, index) =>
        moves > 1 ? [`${moves} moves lead to ${shortened(options[index]?.caption ?? "", 22)}`] : [],
      );
      const weights =
        rules.random === mover && shared.length > 0 ? ` Each counts: ${listed(shared, 3)}.` : "";
      return (
        decisionWords(rules, { mover, preference, result: node, options }) +
        weights +
        (node.move ? moveWords(node.move, node.bestMoves) : "")
      );
    },
    showsChoice: () => true,
  };
}

function nameOf({ vertices, caption }: GameNode, thumbnails?: PlacedGraph): string {
  if (!vertices || !thumbnails) return `Position ${shortened(caption, 22)}.`;
  const names = vertices.map((vertex) => shortened(thumbnails.graph.names[vertex] ?? "", 12));
  if (names.length === 0) return "The graph is empty.";
  return names.length === 1 ? `Vertex ${names[0]} is left.` : `Vertices ${listed(names)} are left.`;
}

/** An ending, and the first position that its mover wins and that they do not, each with a choice if possible. */
function exemplars(nodes: GameNode[]): (GameNode | undefined)[] {
  const first = (wins: boolean) => {
    const some = nodes
      .slice(0, -1)
      .filter(({ options, moverWins }) => options.length > 0 && moverWins === wins);
    return some.find(({ options }) => options.length > 1) ?? some[0];
  };
  return [nodes[0], first(true), first(false), nodes.at(-1)];
}

function accountBy(labelling: Labelling, subject: Subject, { nodes, alternates }: GameGraph): Account {
  const thumbnails = nodes[0]?.vertices && placedGraph(subject);
  const panels = gameGraphPanels({
    nodes: nodes.map((node) => (labelling.showsChoice(node) ? node : { ...node, choice: null })),
    labels: nodes.map(labelling.label),
    showsMovers: !alternates,
    thumbnails,
  });
  const figure = (labelled: number, node?: GameNode) => () => (
    <>
      <Scene
        subject={subject}
        line={node?.line ?? []}
        shown={node && labelling.showsChoice(node) ? node.move : undefined}
        result={node && { ...node, nimber: null }}
      />
      {diagram(panels(labelled), `The game graph, with ${labelled} of ${nodes.length} labelled`)}
    </>
  );
  const worked = exemplars(nodes);
  const steps = nodes.map((node, index): Step => {
    const reason = labelling.reason(
      node,
      node.options.flatMap((option) => nodes[option.node] ?? []),
    );
    const text =
      index === nodes.length - 1
        ? `Last, the position on the board. ${reason} ${subject.verdict}`
        : `${nameOf(node, thumbnails)} ${reason}`;
    return { text, figure: figure(index + 1, node), isDetail: !worked.includes(node) };
  });
  const opening = `Play can reach ${counted(nodes.length, "position")}, with equal ones merged. Label them from the end of the game back. ${labelling.introduction}`;
  return {
    id: labelling.id,
    title: labelling.title,
    isCrowded: nodes.length > mostClearNodes,
    steps: [{ text: opening, figure: figure(0) }, ...steps],
  };
}

export function gameGraphAccounts(subject: Subject, graph: GameGraph): Account[] {
  const { rules } = subject.description;
  const labellings = graph.alternates
    ? [byOutcome(rules), ...(rules.nimbers ? [byMex] : [])]
    : [byPreference(rules)];
  return labellings.map((labelling) => accountBy(labelling, subject, graph));
}
