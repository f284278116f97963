import type { TermView } from "../../solver/protocol.ts";

/** A pile game in notation, with other piles or other settings. */
export function pileTerm(term: TermView, piles: (string | number)[], settings = term.settings): string {
  const before = Object.entries(settings).map(([name, value]) =>
    name === "set" || name === "code" ? value : `${name}=${value}`,
  );
  return `${term.game}(${[...before, ...piles].join(",")})`;
}
