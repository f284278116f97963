import "./boards.css";
import "./pieces.css";
import { useMemo, useState } from "preact/hooks";
import type { Analysis } from "../solver/analyse.ts";
import type { Description, Prospect, Refusal, Taking, TermView } from "../solver/protocol.ts";
import type { ChangeOptions, TermEdit } from "../state/changes.ts";
import type { Layout } from "../state/game.ts";
import { Reveal } from "../state/reveal.ts";
import { Button } from "../ui/Button.tsx";
import { useScrollSigns } from "../ui/use-scroll-signs.ts";
import type { BoardProps } from "./board.ts";
import { boardMoves } from "./board-moves.ts";
import { nimberText } from "./marks.ts";
import { Toolbox } from "./Toolbox.tsx";
import { Board, BoardTools } from "./views.tsx";

const mostBoards = 12;

export interface BoardsProps {
  description: Description;
  /** Only what may be shown. */
  known?: Pick<Analysis, "moves" | "parts"> & Partial<Pick<Analysis, "solution">>;
  prospects?: Prospect[];
  reveal?: number;
  compact?: boolean;
  /** Whether each game of a sum says what a move is. */
  withRules?: boolean;
  layouts?: (Layout | null)[];
  pointed?: string;
  editing?: boolean;
  /** The games that the tools show and change, if not those on the boards. */
  edited?: TermView[];
  /** Folds the tools away, behind a button of this name. */
  toolsTitle?: string;
  onMove?(move: string | Taking): void;
  onEdit?(term: number, edit: TermEdit, options?: ChangeOptions): Promise<Refusal | null>;
  onArrange?(term: number, layout: Layout | null, merge?: string): void;
  onRemove?(term: number): void;
}

function NimSum({ parts }: { parts: Analysis["parts"] }) {
  const nimbers = parts?.flatMap(({ nimber }) => nimber ?? []) ?? [];
  if (!parts || nimbers.length < parts.length || nimbers.length > mostBoards) return <p class="nim-sum" />;
  const sum = nimbers.reduce((total, nimber) => total ^ BigInt(nimber), 0n);
  return (
    <p class="nim-sum">
      {nimbers.map(nimberText).join(" ⊕ ")} = <strong>{nimberText(String(sum))}</strong>
    </p>
  );
}

function Term({
  board,
  withRules,
  onRemove,
}: { board: BoardProps } & Pick<BoardsProps, "withRules" | "onRemove">) {
  const { term, index, isAlone, values, editing } = board;
  return (
    <div class="term" data-game={term.game}>
      {!isAlone && (
        <div class="term-caption">
          <strong class="term-number">Game {index + 1}</strong>
          <code>{term.caption.slice(0, 200)}</code>
          {values?.nimber && <strong class="nimber">{nimberText(values.nimber)}</strong>}
          {editing && onRemove && (
            <Button once icon="trash" label={`Remove game ${index + 1}`} onClick={() => onRemove(index)} />
          )}
        </div>
      )}
      {!isAlone && withRules && <p class="term-rules hint">{term.rules}</p>}
      {/* A move takes its piece away, and the second half of a double click would play what is then there. */}
      <div
        class="board-frame"
        onClickCapture={(event) => !editing && event.detail > 1 && event.stopPropagation()}
      >
        <Board {...board} />
      </div>
    </div>
  );
}

/** Any position's boards, side by side, and after them their tools. With no handlers it is a picture. */
export function Boards(props: BoardsProps) {
  const { description, known, onMove, onEdit, onArrange } = props;
  const { terms, rules } = description;
  const moves = boardMoves(description, known?.moves);
  const [selection, select] = useState<{ term: number; name: string }>();
  const scroller = useScrollSigns();
  const isSum = terms.length > 1;
  const editing = Boolean(props.editing && onEdit);
  /** The games that were last edited on their boards, and not with their tools. */
  const pointedAt = useMemo(() => new Set<number>(), [editing, terms.length]);

  const boards = terms.slice(0, mostBoards).map(
    (term, index): BoardProps => ({
      term,
      index,
      rules,
      mover: description.upcoming[0] ?? 1,
      moves: moves.filter((move) => move.term === index),
      allMoves: description.allMoves,
      isAlone: !isSum,
      verdict: known?.solution ?? undefined,
      played: description.played.filter((move) => move.term === index),
      values: known?.parts?.[index],
      prospects: props.prospects,
      compact: Boolean(props.compact),
      reveal: props.reveal ?? Reveal.nothing,
      layout: props.layouts?.[index] ?? undefined,
      pointed: props.pointed,
      editing,
      isHeld: editing ? pointedAt.has(index) : description.played.length > 0,
      selected: selection?.term === index ? selection.name : undefined,
      onSelect: (name) => select(name === undefined ? undefined : { term: index, name }),
      onMove:
        onMove && ((move) => onMove(typeof move === "string" ? move : { term: index, stretches: move })),
      onArrange: onArrange && ((layout, merge) => onArrange(index, layout, merge)),
    }),
  );
  const editor = (index: number, by: "board" | "tools"): BoardProps["onEdit"] =>
    onEdit &&
    ((edit, options) => {
      if (by === "board") pointedAt.add(index);
      else pointedAt.delete(index);
      return onEdit(index, edit, options);
    });
  const keyOf = ({ index, term }: BoardProps) => `${index} ${term.game}`;

  return (
    <>
      <div class="boards">
        <div class="terms" data-count={boards.length} ref={scroller}>
          {boards.map((board) => (
            <Term
              key={keyOf(board)}
              board={{ ...board, onEdit: editor(board.index, "board") }}
              withRules={props.withRules}
              onRemove={props.onRemove}
            />
          ))}
        </div>
        {terms.length > mostBoards && <p class="nim-sum hint">and {terms.length - mostBoards} more games</p>}
        {isSum && rules.nimbers && <NimSum parts={known?.parts ?? null} />}
      </div>
      {onEdit && (
        <Toolbox fold={props.toolsTitle}>
          {boards
            .filter(({ term }) => !term.oversized)
            .map((board) => (
              <div class="row" key={keyOf(board)}>
                {isSum && <span class="eyebrow">Game {board.index + 1}</span>}
                <BoardTools
                  {...board}
                  onEdit={editor(board.index, "tools")}
                  edited={props.edited?.[board.index] ?? board.term}
                />
              </div>
            ))}
        </Toolbox>
      )}
    </>
  );
}
