import {
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  Color,
  LinearSRGBColorSpace,
  RepeatWrapping,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Pen = CanvasRenderingContext2D;

/** Parsed colours are cached, because models ask for the same few colours at every vertex. */
const parsed = new Map<string, Color>();

/**
 * Parses a colour without converting it to linear light. The scene is lit and blended in display colours, so no
 * pixel needs converting and every quality setting gives the same colours.
 */
export function rgb(style: string): Color {
  const colour = parsed.get(style) ?? new Color().setStyle(style, LinearSRGBColorSpace);
  parsed.set(style, colour);
  return colour.clone();
}

export function styleOf(colour: Color): string {
  return `#${colour.getHexString(LinearSRGBColorSpace)}`;
}

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function newPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This hint keeps the canvas in main memory, where it survives the loss of the GPU context.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser cannot draw on a 2D canvas.");
  return pen;
}

export function textureOf({ canvas }: Pen): CanvasTexture {
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

export function paintTexture(width: number, height: number, paint: (pen: Pen) => void): CanvasTexture {
  const pen = newPen(width, height);
  paint(pen);
  return textureOf(pen);
}

/** Colours each vertex, so that parts of different colours can share one draw call. */
export function tint(geometry: BufferGeometry, colour: Color | ((at: Vector3) => Color)): BufferGeometry {
  const positions = geometry.getAttribute("position");
  const colours = new Float32Array(positions.count * 3);
  const at = new Vector3();
  const colourAt = typeof colour === "function" ? colour : (): Color => colour;
  for (let index = 0; index < positions.count; index++) {
    colourAt(at.fromBufferAttribute(positions, index)).toArray(colours, index * 3);
  }
  return geometry.setAttribute("color", new BufferAttribute(colours, 3));
}

export function merge(parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts);
}

/**
 * Returns a number from 0 to 1 that looks random but depends only on the arguments, so a place looks the same on
 * every screen.
 */
export function noise(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Returns a number from 0 to 1 that varies smoothly in patches a few units wide. */
export function patches(x: number, z: number): number {
  return (
    0.5 + 0.25 * (Math.sin(x + 1.7 * Math.sin(z * 0.7)) + Math.sin(z * 1.1 + 1.9 * Math.sin(x * 0.6 + 2)))
  );
}

export function pick<T>(choices: readonly [T, ...T[]], chance: number): T {
  return choices[Math.floor(chance * choices.length)] ?? choices[0];
}

/** Returns the indices of two triangles for each of `count` quads with four vertices each. */
export function quadIndices(count: number): number[] {
  return Array.from({ length: count }, (_, quad) => [0, 1, 2, 2, 1, 3].map((at) => 4 * quad + at)).flat();
}
