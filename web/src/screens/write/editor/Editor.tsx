import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../solver/protocol.ts";
import type { CodeEditor } from "./code-editor.ts";
import "./editor.css";

interface EditorProps {
  text: string;
  fault?: Refusal;
  onChange(text: string): void;
}

export function Editor(props: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [editor, setEditor] = useState<CodeEditor>();
  useEffect(() => {
    // The library starts only here, so that the page's first verdict does not wait for it.
    const made = import("./code-editor.ts").then(({ codeEditor }) => {
      const started =
        host.current &&
        codeEditor(host.current, latest.current.text, (text) => latest.current.onChange(text));
      setEditor(started ?? undefined);
      return started;
    });
    return () => made.then((started) => started?.destroy());
  }, []);
  useLayoutEffect(() => editor?.show(props.text), [editor, props.text]);
  useLayoutEffect(() => editor?.mark(props.fault), [editor, props.fault]);
  return <div ref={host} class="editor card" data-undone-by-page />;
}
