// Colours and completion. They go by words alone: whether a text is right is for core to say.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { StreamLanguage, syntaxTree } from "@codemirror/language";
import { hoverTooltip } from "@codemirror/view";
import { reference } from "./reference.ts";

const keywords = new Set(
  "let game for in where until as if then else and or not implies iff mod by misere players order true false".split(
    " ",
  ),
);

export const gameLanguage = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null;
    if (stream.match(/#.*/)) return "comment";
    if (stream.match(/'[^']*'?|"[^"]*"?/)) return "string";
    if (stream.match(/\d+/)) return "number";
    if (stream.match(/->|@/)) return "keyword";
    if (stream.match(/(name|says|cells)(?=\s*=\s*')/)) return "keyword";
    if (stream.match(/[\p{L}_]\w*/u)) {
      if (keywords.has(stream.current())) return "keyword";
      return stream.peek() === "(" ? "labelName" : "variableName";
    }
    stream.next();
    return "operator";
  },
  languageData: { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", "[", "{"] } },
});

const known: Completion[] = [...reference].map(([label, { form, meaning }]) => ({
  label,
  detail: form.slice(label.length),
  info: meaning,
  apply: form === label ? label : `${label}(`,
}));

export function completions(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z_]\w*/);
  const isProse = /comment|string/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  // One letter is a variable, and a keyword is whole.
  const isWanted = context.explicit || (word && word.text.length > 1 && !keywords.has(word.text));
  if (isProse || !isWanted) return null;
  const own = [...context.state.doc.toString().matchAll(/\blet\s+(\w+)(\([^)]*\))?/g)].map(
    ([, label = "", detail]): Completion => ({ label, detail, info: "Defined in this text", boost: 1 }),
  );
  const typed = word?.text ?? "";
  const options = [...own, ...known].filter(({ label }) => label.startsWith(typed));
  return { from: word?.from ?? context.pos, options };
}

export const meaningOnHover = hoverTooltip(({ state }, place) => {
  const word = state.wordAt(place);
  const entry = word && reference.get(state.sliceDoc(word.from, word.to));
  if (!word || !entry || state.sliceDoc(word.to, word.to + 1) !== "(") return null;
  const dom = Object.assign(document.createElement("div"), {
    className: "cm-meaning",
    textContent: `${entry.form}: ${entry.meaning}`,
  });
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
});
