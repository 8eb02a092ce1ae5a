import type { Frame } from "@zmeika/client";
import { CylinderGeometry, Group, Mesh } from "three";
import { GOLD } from "../ui/palette.ts";
import { INK, WHITE } from "./effects/colours.ts";
import { glossyMaterial } from "./glossy.ts";
import { merge, rgb, tint } from "./paint.ts";
import { Resources } from "./resources.ts";
import type { Moment, SceneContext } from "./scene-context.ts";

/** The steps are ordered by rank. Even the lowest step is higher than a map's walls. */
const STEPS = [
  { height: 1.9, metal: GOLD },
  { height: 1.4, metal: "#d4dcec" },
  { height: 1, metal: "#e08c50" },
  { height: 0.6, metal: "#6c7c9c" },
] as const;
const RADIUS = 0.9;

export function stepHeight(rank: number): number {
  return (STEPS[rank - 1] ?? STEPS[3]).height;
}

/** Draws the steps on which the snakes lie after a match. */
export class Podium {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #shapes: Mesh["geometry"][];
  readonly #steps: Mesh[];

  constructor(context: SceneContext) {
    const sides = 3 * context.detail.sides;
    const drum = (radius: number, from: number, to: number, colour: string): Mesh["geometry"] =>
      tint(
        new CylinderGeometry(radius, radius, to - from, sides).translate(0, (from + to) / 2, 0),
        rgb(colour).multiplyScalar(0.85),
      );
    const material = this.#resources.keep(glossyMaterial(context, {}));
    this.#context = context;
    this.#shapes = STEPS.map(({ height, metal }) =>
      this.#resources.keep(
        merge([
          drum(RADIUS + 0.07, 0, 0.14, metal),
          drum(RADIUS - 0.05, 0.14, height - 0.14, "#34467c"),
          drum(RADIUS + 0.05, height - 0.14, height - 0.02, metal),
          drum(RADIUS - 0.08, height - 0.02, height, "#222c54"),
        ]),
      ),
    );
    this.#steps = this.#shapes.map((shape) => new Mesh(shape, material));
    this.object.add(...this.#steps);
  }

  draw({ podium }: Frame, { seconds }: Moment): void {
    this.object.visible = podium.length > 0;
    const { sprites } = this.#context;
    for (const [index, mesh] of this.#steps.entries()) {
      const step = podium[index];
      mesh.visible = step !== undefined;
      if (!step) continue;
      const { at, rank } = step;
      const height = stepHeight(rank);
      mesh.geometry = this.#shapes[rank - 1] ?? mesh.geometry;
      mesh.position.set(at.x, 0, at.y);
      sprites.lay("shadow", at.x, at.y + 0.1, 3.2, INK, 0.7);
      sprites.write(
        rank,
        at.x,
        0.5 * height + 0.12,
        at.y + RADIUS + 0.2,
        Math.min(0.8, 0.75 * height),
        WHITE,
        1,
      );
      if (rank === 1) sprites.stand("rays", at.x, height + 0.9, at.y - 1, 5, rgb(GOLD), 0.45, 0.3 * seconds);
    }
  }

  dispose(): void {
    this.#resources.dispose();
  }
}
