// Any SVG shape as lines and cubic curves.
import svgpath from "svgpath";
import type { Segment } from "./drawing.ts";

function ellipse(x: number, y: number, rx: number, ry: number): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function rectangle({ x, y, width, height }: DOMRect, radius: number): string {
  const r = Math.min(radius, width / 2, height / 2);
  const corner = (dx: number, dy: number) => (r > 0 ? `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}` : "");
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function pathData(element: SVGGeometryElement): string {
  if (element instanceof SVGPathElement) return element.getAttribute("d") ?? "";
  if (element instanceof SVGLineElement) {
    return `M${[element.x1, element.y1, element.x2, element.y2].map((length) => length.baseVal.value)}`;
  }
  if (element instanceof SVGPolygonElement) return `M${element.getAttribute("points")}z`;
  if (element instanceof SVGPolylineElement) return `M${element.getAttribute("points")}`;
  // The box, unlike the attributes, follows sizes that CSS sets.
  const box = element.getBBox();
  if (box.width === 0 || box.height === 0) return "";
  if (element instanceof SVGRectElement) return rectangle(box, element.rx.baseVal.value);
  return ellipse(box.x + box.width / 2, box.y + box.height / 2, box.width / 2, box.height / 2);
}

export function segmentsOf(data: string, { a, b, c, d, e, f }: DOMMatrix): Segment[] {
  const segments: Segment[] = [];
  const path = svgpath(data).abs().unshort().unarc().matrix([a, b, c, d, e, f]).abs();
  path.iterate((segment, _index, x, y) => {
    const [command] = segment;
    if (command === "H") segments.push(["L", segment[1], y]);
    else if (command === "V") segments.push(["L", x, segment[1]]);
    else if (command === "Q") {
      const [, bendX, bendY, endX, endY] = segment;
      const near = (end: number, bend: number) => (end + 2 * bend) / 3;
      segments.push(["C", near(x, bendX), near(y, bendY), near(endX, bendX), near(endY, bendY), endX, endY]);
    } else segments.push([...segment] as Segment);
  });
  return segments;
}
