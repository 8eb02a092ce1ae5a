import type { Frame } from "@zmeika/client";
import { type Field, type HunterPlan, indexOf, UNREACHABLE } from "@zmeika/rules";
import { DataTexture, Mesh, PlaneGeometry, ShaderMaterial, type Texture } from "three";
import { GHOST_COLOURS } from "../../ui/palette.ts";
import type { Detail } from "../detail.ts";
import { paintTexture } from "../paint.ts";
import { Resources } from "../resources.ts";
import { ghostColour } from "./ghost.ts";

const GLYPH = { width: 64, height: 96 };

const VERTEX = `
varying vec2 vCell;
void main() {
  vec4 at = modelMatrix * vec4(position, 1.0);
  vCell = at.xz + 0.5;
  gl_Position = projectionMatrix * (viewMatrix * at);
}`;

const FRAGMENT = `
uniform sampler2D cells, digits;
uniform vec3 colours[${GHOST_COLOURS.length}];
varying vec2 vCell;
void main() {
  vec2 dx = dFdx(vCell), dy = dFdy(vCell), within = fract(vCell) - 0.5;
  ivec4 cell = ivec4(texelFetch(cells, ivec2(vCell), 0) * 255.0 + 0.5);
  if (cell.b + cell.a == 0) discard;
  int moves = cell.r + 256 * cell.g;

  // The colour is warm at the prey and cooler with each step, so that the distances can be seen as a whole.
  vec3 ground = mix(vec3(0.04, 0.09, 0.26), vec3(0.62, 0.24, 0.06), exp(-float(moves) / 7.0));
  vec4 paint = cell.a > 0 ? vec4(mix(colours[cell.a - 1], vec3(1.0), 0.25), 0.96) : vec4(ground, 0.72);
  float edge = length(max(abs(within) - 0.33, 0.0));
  paint.a *= 1.0 - smoothstep(0.13 - abs(dx.x), 0.13, edge);

  int count = moves > 999 ? 4 : moves > 99 ? 3 : moves > 9 ? 2 : 1;
  vec2 glyph = vec2(min(0.42, 0.72 / float(count)), 0.76);
  vec2 at = (within + vec2(0.0, 0.03)) / glyph + vec2(0.5 * float(count), 0.5);
  if (cell.b > 0 && at.x > 0.0 && at.x < float(count) && at.y > 0.0 && at.y < 1.0) {
    for (int digit = int(at.x) + 1; digit < count; digit++) moves /= 10;
    vec2 uv = vec2((float(moves % 10) + fract(at.x)) / 10.0, 1.0 - at.y), scale = vec2(0.07, 0.7) / glyph;
    float ink = textureGrad(digits, uv, dx * scale, dy * scale).r;
    paint = mix(paint, cell.a > 0 ? vec4(0.05, 0.02, 0.14, 1.0) : vec4(1.0), ink);
  }
  gl_FragColor = paint;
}`;

function digitsTexture(): Texture {
  const { width, height } = GLYPH;
  return paintTexture(10 * width, height, (pen) => {
    pen.fillRect(0, 0, 10 * width, height);
    pen.fillStyle = "#fff";
    pen.font = `bold ${height}px sans-serif`;
    pen.textAlign = "center";
    for (let digit = 0; digit < 10; digit++)
      pen.fillText(String(digit), (digit + 0.5) * width, 0.86 * height, 0.95 * width);
  });
}

/**
 * Shows one hunter's distances and path on the floor. A single quad reads them from a texture with one texel for
 * each cell.
 */
export class PlanOverlay {
  readonly object: Mesh;
  readonly #resources = new Resources();
  readonly #cells = { value: new DataTexture() };
  #bytes = new Uint8Array(0);
  #plan: HunterPlan | undefined;

  constructor({ anisotropy }: Detail) {
    const resources = this.#resources;
    const digits = resources.keep(digitsTexture());
    digits.anisotropy = anisotropy;
    const material = new ShaderMaterial({
      uniforms: {
        cells: this.#cells,
        digits: { value: digits },
        colours: { value: GHOST_COLOURS.map((_, index) => ghostColour(index)) },
      },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
    });
    this.object = new Mesh(
      resources.keep(new PlaneGeometry().rotateX(-Math.PI / 2)),
      resources.keep(material),
    );
    this.object.renderOrder = -1;
  }

  draw({ field, hunters }: Frame, chosen: number | null): void {
    const index = (chosen ?? NaN) % hunters.length;
    const plan = hunters[index]?.plan;
    this.object.visible = plan !== undefined;
    if (!plan || plan === this.#plan) return;
    const { image } = this.#cells.value;
    if (image.width !== field.width || image.height !== field.height) this.#resize(field);
    this.#plan = plan;
    writePlanCells(this.#bytes, field, plan, index);
    this.#cells.value.needsUpdate = true;
  }

  dispose(): void {
    this.#cells.value.dispose();
    this.#resources.dispose();
  }

  #resize({ width, height }: Field): void {
    this.#cells.value.dispose();
    this.#bytes = new Uint8Array(4 * width * height);
    this.#cells.value = new DataTexture(this.#bytes, width, height);
    this.object.scale.set(width, 1, height);
    this.object.position.set((width - 1) / 2, 0.016, (height - 1) / 2);
  }
}

/**
 * Writes four bytes for each cell, row by row: the low and high bytes of the distance, 1 if the cell is reachable,
 * and the hunter's number (from 1) if the cell is on its path.
 */
export function writePlanCells(cells: Uint8Array, field: Field, plan: HunterPlan, hunter: number): void {
  cells.fill(0);
  plan.moves.forEach((moves, index) => {
    if (moves === UNREACHABLE) return;
    cells[4 * index] = moves & 255;
    cells[4 * index + 1] = moves >> 8;
    cells[4 * index + 2] = 1;
  });
  for (const cell of plan.path) cells[4 * indexOf(field, cell) + 3] = hunter + 1;
}
