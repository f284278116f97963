import { icons } from "../../ui/icons.ts";
import { pressable } from "../pressable.ts";
import { binPlace, binRadius } from "./bin-place.ts";
import { type Frame, type Point, towards, vertexRadius } from "./geometry.ts";

interface BinProps {
  name: string;
  vertex: Point;
  places: Point[];
  frame: Frame;
  onPress(): void;
}

/** Its stem says whose it is, where it stands between two vertices. */
export function VertexBin({ name, vertex, places, frame, onPress }: BinProps) {
  const { place, reach } = binPlace(vertex, places, frame);
  const [x, y] = towards(vertex, place, vertexRadius);
  return (
    <g
      class="vertex-delete"
      transform={`translate(${place[0]} ${place[1]})`}
      {...pressable(`Delete vertex ${name}`, onPress)}
    >
      <line x2={x - place[0]} y2={y - place[1]} />
      <circle class="reach" r={Math.max(0, reach)} />
      <circle r={binRadius} />
      <path d={icons.trash} transform="scale(0.9) translate(-12 -12)" />
    </g>
  );
}
