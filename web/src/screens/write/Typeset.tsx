import type { StudyRun } from "../../solver/protocol.ts";

/** A sentence with mathematics in it. */
export function Typeset({ runs }: { runs: StudyRun[] }) {
  return (
    <>
      {runs.map(({ text, face }) =>
        face === "prose" ? (
          text
        ) : face === "variable" ? (
          <var class="maths">{text}</var>
        ) : (
          <span class="maths">{text.replaceAll("-", "−")}</span>
        ),
      )}
    </>
  );
}
