// Each family as a textbook would draw it.
import { origin, type Point, ring, ringRadius, spacing } from "./geometry.ts";

function grid(rows: number, columns: number): Point[] {
  return Array.from({ length: rows * columns }, (_, v) => [
    (v % columns) * spacing,
    Math.floor(v / columns) * spacing,
  ]);
}

/** For boards with edges that skip squares: along straight ranks and files they would hide one another. */
function bowedGrid(rows: number, columns: number): Point[] {
  const bow = (along: number, count: number) =>
    0.42 * spacing * Math.sin((Math.PI * along) / Math.max(1, count - 1));
  return grid(rows, columns).map(([x, y], v) => [
    1.3 * x + bow(Math.floor(v / columns), rows),
    1.3 * y - bow(v % columns, columns),
  ]);
}

function binaryTree(count: number): Point[] {
  const depthOf = (v: number) => Math.floor(Math.log2(v + 1));
  const width = 2 ** depthOf(count - 1) * spacing * 0.7;
  return Array.from({ length: count }, (_, v) => [
    ((v + 1.5) / 2 ** depthOf(v)) * width,
    depthOf(v) * spacing,
  ]);
}

function snake(count: number): Point[] {
  const columns = count <= 8 ? count : Math.max(6, Math.ceil(Math.sqrt(count * 1.6)));
  return Array.from({ length: count }, (_, v) => {
    const [row, along] = [Math.floor(v / columns), v % columns];
    return [(row % 2 === 0 ? along : columns - 1 - along) * spacing, row * spacing];
  });
}

function hubAndRim(count: number): Point[] {
  return [origin, ...ring(count - 1, Math.max(150, ringRadius(count - 1)))];
}

function twoRings(count: number): Point[] {
  const inner = Math.max(105, (count * spacing * 0.7) / (2 * Math.PI));
  return [...ring(count, inner + spacing), ...ring(count, inner)];
}

function multipartite(parts: number[], count: number): Point[] {
  if (parts.length === 1) return ring(count);
  if (parts.length === 2 && parts[0] === 1) return hubAndRim(count);
  if (parts.length === 2) {
    const gap = Math.max(2.2, Math.max(...parts) / 2.5) * spacing;
    return parts.flatMap((size, row) =>
      grid(1, size).map(([x]): Point => [x - ((size - 1) * spacing) / 2, row * gap]),
    );
  }
  // Round a circle, with an empty seat after each part.
  const seats = ring(count + parts.length, undefined, ((parts[0] ?? 1) - 1) / 2);
  let seat = -1;
  return parts.flatMap((size) => {
    seat += size + 1;
    return seats.slice(seat - size, seat);
  });
}

function cube(dimension: number): Point[] | undefined {
  if (dimension > 4) return undefined;
  const box: Point[] = [
    [250, 0],
    [0, 250],
    [105, -85],
  ];
  const axes = dimension === 4 ? ring(8, 215).slice(0, 4) : box;
  return Array.from({ length: 2 ** dimension }, (_, v) =>
    axes.reduce(([x, y], [dx, dy], bit) => ((v >> bit) & 1 ? [x + dx, y + dy] : [x, y]), origin),
  );
}

export function familyLayout(
  { name, sizes }: { name: string; sizes: number[] },
  count: number,
): Point[] | undefined {
  const [first = 0, second = first] = sizes;
  const layouts: Record<string, () => Point[] | undefined> = {
    path: () => snake(count),
    cycle: () => ring(count),
    wheel: () => hubAndRim(count),
    star: () => hubAndRim(count),
    fan: () => hubAndRim(count),
    friendship: () => hubAndRim(count),
    k: () => multipartite(sizes, count),
    grid: () => grid(first, second),
    ladder: () => grid(2, first),
    queens: () => bowedGrid(first, second),
    kings: () => grid(first, second),
    knights: () => grid(first, second),
    rooks: () => bowedGrid(first, second),
    petersen: () => twoRings(count / 2),
    prism: () => twoRings(count / 2),
    dodecahedron: () => twoRings(count / 2),
    mobius: () => ring(count),
    circulant: () => ring(count),
    heawood: () => ring(count),
    torus: () => bowedGrid(first, second),
    binary_tree: () => binaryTree(count),
    cube: () => cube(first),
  };
  const points = layouts[name.toLowerCase()]?.();
  return points?.length === count ? points : undefined;
}
