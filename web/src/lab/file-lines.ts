const longestLine = 2 ** 22;

export interface Lines {
  lines: string[];
  /** The part of the file that they make up, roughly. */
  weight: number;
}

/** A file of any size, a few thousand lines at a time. PowerShell's `>` writes UTF-16, so that is read too. */
export async function* linesOf(file: Blob): AsyncGenerator<Lines> {
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  const encoding = first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8";
  const decoder = new TextDecoder(encoding);
  const blockSize = 2 ** 17;
  let rest = "";
  for (let start = 0; start < file.size; start += blockSize) {
    const bytes = await file.slice(start, start + blockSize).arrayBuffer();
    const isLast = start + blockSize >= file.size;
    const lines = (rest + decoder.decode(bytes, { stream: !isLast })).split(/\r\n|\r(?!$)|\n/);
    rest = isLast ? "" : (lines.pop() ?? "");
    if (rest.length > longestLine)
      throw new Error("A line of this file is too long to be a graph in graph6.");
    if (lines.length > 0) yield { lines, weight: bytes.byteLength / file.size };
  }
}
