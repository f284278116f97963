// CodeMirror, set up for games. It has no history of its own, since the page's Undo covers the text.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { insertNewlineKeepIndent, standardKeymap, toggleComment } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Refusal } from "../../../solver/protocol.ts";
import { difference } from "../../../state/difference.ts";
import { completions, gameLanguage, meaningOnHover } from "./language.ts";

export interface CodeEditor {
  show(text: string): void;
  mark(fault?: Refusal): void;
  destroy(): void;
}

const fromOutside = Annotation.define<true>();

/** Core counts characters, and the editor counts UTF-16 units. */
function rangeOf({ line, column, length }: Refusal, doc: Text) {
  const start = doc.line(Math.min(line, doc.lines)).from;
  const characters = [...doc.sliceString(start)];
  const place = (count: number) => start + characters.slice(0, count).join("").length;
  return { from: place(column - 1), to: place(column - 1 + length) };
}

export function codeEditor(parent: HTMLElement, doc: string, onChange: (text: string) => void): CodeEditor {
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      gameLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      bracketMatching(),
      closeBrackets(),
      // Nothing is chosen unasked, so Enter always starts a new line.
      autocompletion({ override: [completions], selectOnOpen: false, interactionDelay: 0, icons: false }),
      meaningOnHover,
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Enter", run: insertNewlineKeepIndent },
        { key: "Mod-/", run: toggleComment },
        ...closeBracketsKeymap,
        ...standardKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "The text of the game",
        "aria-describedby": "write-fault",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
          onChange(state.doc.toString());
      }),
    ],
  });
  return {
    show(text) {
      const [old, wanted] = [view.state.doc.toString(), view.state.toText(text).toString()];
      // Only what differs is replaced, so that the cursor stays where it is.
      if (old !== wanted)
        view.dispatch({ changes: difference(old, wanted), annotations: fromOutside.of(true) });
    },
    mark(fault) {
      const marks = fault?.line
        ? [{ ...rangeOf(fault, view.state.doc), severity: "error" as const, message: fault.reason }]
        : [];
      view.dispatch(setDiagnostics(view.state, marks));
    },
    destroy: () => view.destroy(),
  };
}
