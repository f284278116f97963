/** Digits, perhaps grouped in threes as the board shows them. */
export function wholeNumber(text: string): bigint | undefined {
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? BigInt(text.replaceAll(",", "")) : undefined;
}
