// Plain SVG with no CSS, so that slide programs and editors draw it as a browser does.
import { type Drawing, type Paint, rounded, type Shape, type Text } from "./drawing.ts";

type Attributes = Record<string, string | false | undefined>;

const sansSerif = "Inter, Helvetica, Arial, sans-serif";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tag(name: string, attributes: Attributes, content?: string): string {
  const given = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escaped(value)}"` : "",
  );
  return `<${name}${given.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

function painted(property: string, paint?: Paint): Attributes {
  if (!paint) return {};
  return {
    [property]: `#${paint.hex}`,
    [`${property}-opacity`]: paint.opacity < 1 && rounded(paint.opacity),
  };
}

function shapeTag({ segments, fill, stroke, evenOdd }: Shape): string {
  return tag("path", {
    d: segments.map(([command, ...numbers]) => command + numbers.map((n) => rounded(n)).join(" ")).join(""),
    fill: "none",
    ...painted("fill", fill),
    "fill-rule": evenOdd && "evenodd",
    ...painted("stroke", stroke),
    "stroke-width": stroke && rounded(stroke.width),
    "stroke-dasharray": stroke?.dashes.map((length) => rounded(length)).join(" "),
    "stroke-linecap": stroke?.cap !== "butt" && stroke?.cap,
    "stroke-linejoin": stroke?.join !== "miter" && stroke?.join,
  });
}

function textTag({ runs, x, y, anchor, size, angle, monospace }: Text): string {
  const styled = runs.map(({ text, paint, bold }) => ({
    style: { ...painted("fill", paint), "font-weight": bold && "bold" },
    text: escaped(text),
  }));
  const only = styled.length === 1 ? styled[0] : undefined;
  const attributes = {
    x: rounded(x),
    y: rounded(y),
    "font-size": rounded(size),
    "font-family": monospace && "Menlo, Consolas, monospace",
    "text-anchor": anchor,
    transform: Math.abs(angle) > 0.1 && `rotate(${rounded(angle)} ${rounded(x)} ${rounded(y)})`,
    ...only?.style,
  };
  return tag(
    "text",
    attributes,
    only?.text ?? styled.map(({ style, text }) => tag("tspan", style, text)).join(""),
  );
}

export function svgOf({ title, width, height, marks }: Drawing): string {
  const size = { width: String(Math.ceil(width)), height: String(Math.ceil(height)) };
  const lines = [
    tag("title", {}, escaped(title)),
    tag("rect", { ...size, fill: "#ffffff" }),
    ...marks.map((mark) => ("runs" in mark ? textTag(mark) : shapeTag(mark))),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    "font-family": sansSerif,
  };
  return `${tag("svg", root, `\n${lines.join("\n")}\n`)}\n`;
}
