import type { Refusal } from "../solver/protocol.ts";

/** The reason, under the line at fault with its place marked. */
export function FaultNote({
  fault: { text, line, column, length, reason },
  place,
}: {
  fault: Refusal;
  place?: string;
}) {
  const characters = [...(text?.split("\n")[line - 1] ?? "")];
  const cut = (from: number, to: number) => characters.slice(Math.max(0, from), to).join("");
  const [from, to] = [column - 1, column - 1 + length];
  return (
    <p class="fault-note card" role="alert">
      {place && <span class="eyebrow">{place}</span>}
      {characters.length > 0 && (
        <code>
          {cut(from - 60, from)}
          <mark>{cut(from, to) || " "}</mark>
          {cut(to, to + 60)}
        </code>
      )}
      <span class="error-text">{reason}</span>
    </p>
  );
}
