// The functions and their meanings, read from the tables of the guide's reference, so that they are written once.
import guide from "../../../../../docs/own-games.md?raw";

export interface Entry {
  /** "gcd(a, b)". */
  form: string;
  meaning: string;
}

const rows = guide.slice(guide.indexOf("\n## Reference")).matchAll(/^\| (`.*?) \| (.*) \|$/gm);

/** By name. Each has its first form. */
export const reference = new Map<string, Entry>(
  [...rows]
    .flatMap(([, forms = "", meaning = ""]) =>
      [...forms.matchAll(/`(([A-Za-z_]\w*)(?:\([^`]*\))?)`/g)].map(
        ([, form = "", name = ""]) =>
          [name, { form, meaning: meaning.replace(/`|\\|\]\([^)]*\)|\[(?=[^\]]*\]\()/g, "") }] as const,
      ),
    )
    .reverse(),
);
