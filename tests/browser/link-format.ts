// Share links as docs/links.md describes them, packed and unpacked without the page.
import { crc32, inflateRawSync } from "node:zlib";

const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

function bytesOf(block: string): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(
    [...block].reduceRight((sum, digit) => sum * 62n + BigInt(digits.indexOf(digit)), 0n),
  );
  return bytes;
}

export function stateIn(link: string) {
  const [, ...blocks] = link.split("#v2z")[1]?.match(/.{11}/g) ?? [];
  const packed = [...inflateRawSync(Buffer.concat(blocks.map(bytesOf)))];
  const next = () => packed.shift() ?? 0;
  const table = () => Array.from({ length: next() }, () => packed.splice(0, next()));
  const [first, second] = [table(), table()];
  const text: number[] = [];
  while (packed.length > 0) {
    const byte = next();
    const phrases = "->".includes(String.fromCharCode(text.at(-1) ?? 0)) ? second : first;
    if (byte === 255) text.push(next());
    else text.push(...(byte < 128 ? [byte] : (phrases[byte - 128] ?? [])));
  }
  return JSON.parse(Buffer.from(text).toString());
}

/** A link of version 1 around a raw deflate stream. */
export function linkAround(stream: Buffer) {
  const block = (number: bigint) => {
    let text = "";
    for (let rest = number; text.length < 11; rest /= 62n) text += digits[Number(rest % 62n)];
    return text;
  };
  const count = Math.ceil(stream.length / 8);
  const bytes = Buffer.concat([stream], 8 * count);
  const body = Array.from({ length: count }, (_, i) => block(bytes.readBigUInt64LE(8 * i))).join("");
  return `https://example.org/#v1z${block((BigInt(count) << 32n) | BigInt(crc32(body)))}${body}`;
}
