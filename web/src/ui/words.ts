// Lists, counts and long texts, as they read in a sentence.

/** "a, b and c"; or, past `most`, "a, b and 7 more". */
export function listed(
  items: (string | number)[],
  most = 8,
  type: Intl.ListFormatType = "conjunction",
): string {
  const texts = items.map(String);
  return new Intl.ListFormat("en-GB", { type }).format(
    texts.length > most ? [...texts.slice(0, most - 1), `${texts.length - most + 1} more`] : texts,
  );
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A move's words, as they read inside a sentence. */
export const spoken = ({ words }: { words: string }) => words.charAt(0).toLowerCase() + words.slice(1);

/** "4^146" and "ab^2c" with their exponents raised. */
export function raised(text: string): string {
  const [plain, high] = ["0123456789()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾"];
  return text.replace(/\^([\d()]+)/g, (_, signs: string) =>
    [...signs].map((sign) => high[plain.indexOf(sign)]).join(""),
  );
}
