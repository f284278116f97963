import type { Drawing } from "./drawing.ts";
import { svgOf } from "./svg.ts";

/** Sharp on a slide, and within what a phone's canvas can hold. */
const longSide = 2400;

export function imageAddress(drawing: Drawing): string {
  return `data:image/svg+xml,${encodeURIComponent(svgOf(drawing))}`;
}

export async function pngOf(drawing: Drawing): Promise<Blob> {
  const image = Object.assign(new Image(), { src: imageAddress(drawing) });
  await image.decode();
  const scale = longSide / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!blob) throw new Error("This browser could not make the PNG. The SVG has the same picture.");
  return blob;
}
