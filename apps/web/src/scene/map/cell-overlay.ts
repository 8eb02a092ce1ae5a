import type { Frame } from "@zmeika/client";
import type { Field } from "@zmeika/rules";
import { DataTexture, Mesh, PlaneGeometry, ShaderMaterial, type Texture } from "three";
import type { Detail } from "../detail.ts";
import { paintTexture } from "../paint.ts";
import { Resources } from "../resources.ts";
import { BYTES_A_CELL, GLYPHS, writeMarkedCells, writePlan } from "./cell-labels.ts";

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
varying vec2 vCell;
void main() {
  vec2 dx = dFdx(vCell), dy = dFdy(vCell), within = fract(vCell) - 0.5;
  ivec2 texel = ivec2(vCell) * ivec2(2, 1);
  vec4 paint = texelFetch(cells, texel, 0);
  if (paint.a == 0.0) discard;
  vec3 ink = dot(paint.rgb, vec3(0.3, 0.59, 0.11)) > 0.5 ? vec3(0.05, 0.02, 0.14) : vec3(1.0);

  // A solid cell has a rim, so that it stands out on a floor of its own colour.
  float edge = length(max(abs(within) - 0.33, 0.0));
  if (paint.a > 0.9) paint.rgb = mix(paint.rgb, ink, 0.7 * smoothstep(0.08 - abs(dx.x), 0.08, edge));
  paint.a *= 1.0 - smoothstep(0.13 - abs(dx.x), 0.13, edge);

  ivec4 label = ivec4(texelFetch(cells, texel + ivec2(1, 0), 0) * 255.0 + 0.5);
  float count = float(label.r & 15);
  float wide = min(0.42, (count > 2.0 ? 0.8 : 0.68) / max(count, 1.0));
  vec2 glyph = vec2(wide, min(0.76, 3.0 * wide));
  vec2 at = (within + vec2(0.0, 0.03)) / glyph + vec2(0.5 * count, 0.5);
  if (at.x > 0.0 && at.x < count && at.y > 0.0 && at.y < 1.0) {
    int slot = int(at.x) + 1;
    int digit = (label[slot / 2] >> (4 * (slot & 1))) & 15;
    vec2 uv = vec2((float(digit) + fract(at.x)) / ${GLYPHS.length}.0, 1.0 - at.y), scale = vec2(0.06, 0.7) / glyph;
    paint = mix(paint, vec4(ink, 1.0), textureGrad(digits, uv, dx * scale, dy * scale).r);
  }
  gl_FragColor = paint;
}`;

function digitsTexture(): Texture {
  const { width, height } = GLYPH;
  return paintTexture(GLYPHS.length * width, height, (pen) => {
    pen.fillRect(0, 0, GLYPHS.length * width, height);
    pen.fillStyle = "#fff";
    pen.font = `bold ${height}px sans-serif`;
    pen.textAlign = "center";
    for (let digit = 0; digit < GLYPHS.length; digit++)
      pen.fillText(GLYPHS.charAt(digit), (digit + 0.5) * width, 0.86 * height, 0.95 * width);
  });
}

/**
 * Shows one hunter's distances and path on the floor, or else a bot's marks. A single quad reads them from a texture
 * with two texels for each cell.
 */
export class CellOverlay {
  readonly object: Mesh;
  readonly #resources = new Resources();
  readonly #cells = { value: new DataTexture() };
  #bytes = new Uint8Array(0);
  #shown: object | undefined;

  constructor({ anisotropy }: Detail) {
    const resources = this.#resources;
    const digits = resources.keep(digitsTexture());
    digits.anisotropy = anisotropy;
    const material = new ShaderMaterial({
      uniforms: { cells: this.#cells, digits: { value: digits } },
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

  draw({ field, hunters, marks = [] }: Frame, chosen: number | null): void {
    const index = (chosen ?? NaN) % hunters.length;
    const plan = hunters[index]?.plan;
    const shown = plan ?? marks;
    this.object.visible = plan !== undefined || marks.length > 0;
    if (!this.object.visible || shown === this.#shown) return;
    const { image } = this.#cells.value;
    if (image.width !== 2 * field.width || image.height !== field.height) this.#resize(field);
    this.#shown = shown;
    this.#bytes.fill(0);
    if (plan) writePlan(this.#bytes, field, plan, index);
    else writeMarkedCells(this.#bytes, field, marks);
    this.#cells.value.needsUpdate = true;
  }

  dispose(): void {
    this.#cells.value.dispose();
    this.#resources.dispose();
  }

  #resize({ width, height }: Field): void {
    this.#cells.value.dispose();
    this.#bytes = new Uint8Array(BYTES_A_CELL * width * height);
    this.#cells.value = new DataTexture(this.#bytes, 2 * width, height);
    this.object.scale.set(width, 1, height);
    this.object.position.set((width - 1) / 2, 0.016, (height - 1) / 2);
  }
}
