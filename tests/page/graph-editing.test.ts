import assert from "node:assert/strict";
import { test } from "node:test";
import { binPlace, binRadius } from "../../web/src/boards/graph/bin-place.ts";
import {
  distance,
  frameAround,
  keptWithin,
  type Point,
  ring,
  vertexRadius,
} from "../../web/src/boards/graph/geometry.ts";
import {
  drawingOf,
  type Sketch,
  withJoin,
  withoutEdge,
  withoutVertex,
} from "../../web/src/boards/graph/sketch.ts";

const square = (side: number, pitch: number) =>
  Array.from(
    { length: side * side },
    (_, cell): Point => [(cell % side) * pitch, Math.floor(cell / side) * pitch],
  );

test("a vertex's bin is in sight, and neither it nor its reach covers a vertex", () => {
  const rings = Array.from({ length: 40 }, (_, count) => ring(count + 1));
  for (const places of [...rings, square(5, 110), square(5, 72)]) {
    const frame = frameAround(places, vertexRadius * 2.6);
    for (const vertex of places) {
      const { place, reach } = binPlace(vertex, places, frame);
      assert.ok(reach >= binRadius);
      assert.deepEqual(keptWithin(frame, place, binRadius), place);
      for (const other of places) assert.ok(distance(place, other) + 1e-9 >= reach + vertexRadius);
    }
  }
});

test("a drawing says which of several parallel edges are left", () => {
  const sketch: Sketch = {
    vertices: new Map(["a", "b", "c"].map((name, index) => [name, [index, 0]])),
    edges: [
      ["a", "b", 0],
      ["b", "a", 1],
      ["b", "c", 2],
    ],
    directed: false,
    marked: [],
  };
  assert.deepEqual(drawingOf(withoutEdge(sketch, "a", "b", 0)).kept, [1, 2]);
  assert.deepEqual(drawingOf(withoutEdge(sketch, "b", "a", 1)).kept, [0, 2]);
  const redrawn = drawingOf(withJoin(withoutVertex(sketch, "a"), "b", "c", true));
  assert.deepEqual([redrawn.kept, redrawn.edges.length], [[2], 2]);
});
