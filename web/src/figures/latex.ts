// Any text as LaTeX that prints it, and does nothing else, in pdfLaTeX's default fonts.

const math = (command: string) => `\\ensuremath{${command}}`;

const replacements: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // By their places in the font: the usual commands need fonts that a small installation lacks.
  $: "{\\char36}",
  '"': "{\\ttfamily\\char34}",
  // The braces keep these out of ligatures.
  "-": "-{}",
  "`": "{}`{}",
  "'": "{}'{}",
  "…": "\\dots{}",
  "–": "--{}",
  "—": "---{}",
  "’": "'{}",
  ß: "\\ss{}",
  ø: "\\o{}",
  Ø: "\\O{}",
  æ: "\\ae{}",
  Æ: "\\AE{}",
  ł: "\\l{}",
  Ł: "\\L{}",
  "′": math("'"),
  "−": math("-"),
};

function addCommands(characters: string, commands: string): void {
  for (const [index, command] of commands.split(" ").entries())
    replacements[characters.charAt(index)] = math(`{\\${command}}`);
}
addCommands("∗⊕∞∅→←×·≈≠≤≥", "ast oplus infty emptyset rightarrow leftarrow times cdot approx neq leq geq");
addCommands(
  "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
  "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega",
);

const accents: Record<string, string> = {
  "\u0300": "`",
  "\u0301": "'",
  "\u0302": "^",
  "\u0303": "~",
  "\u0304": "=",
  "\u0306": "u",
  "\u0307": ".",
  "\u0308": '"',
  "\u030a": "r",
  "\u030b": "H",
  "\u030c": "v",
  "\u0327": "c",
};

function latexOfCharacter(character: string): string {
  if ("{}&#_%".includes(character)) return `\\${character}`;
  const replacement = replacements[character];
  if (replacement !== undefined) return replacement;
  if (/[ -~]/.test(character)) return character;
  const [, letter, mark = ""] = /^([a-z])(.)$/i.exec(character.normalize("NFD")) ?? [];
  if (accents[mark]) return `\\${accents[mark]}{${letter}}`;
  // pdfLaTeX would stop at this character, so there it is printed as its code point.
  const codePoint = character.codePointAt(0)?.toString(16).toUpperCase();
  return `\\ifdefined\\Umathcode ${character}\\else[U+${codePoint}]\\fi{}`;
}

export function latexOf(text: string): string {
  return [...text.normalize("NFC")].map(latexOfCharacter).join("");
}
