import type { SnakeFrame } from "@zmeika/client";
import { type BufferGeometry, Group, Mesh, SphereGeometry } from "three";
import { merge } from "../paint.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { EYE_UV, glassMaterials } from "./glass.ts";
import { EYE, skullGeometry } from "./head-shapes.ts";
import { Spine } from "./spine.ts";
import { Swing } from "./swing.ts";
import { Tube } from "./tube.ts";

/** A ghost is slimmer than a snake, so the player's snake hides it wherever both lie on the same cells. */
const GIRTH = 0.86;
/** The glass shines along its outline, so it needs round sides at every quality. */
const SIDES = 10;
/** Ghosts come after the floor's marks and the hunters, which show through them. */
const RENDER_ORDER = 2.1;
const APPEAR_MS = 400;

function headGeometry(): BufferGeometry {
  const eyes = [-1, 1].map((side) => {
    const eye = new SphereGeometry(0.12, 8, 6).translate(EYE.x + 0.04, EYE.y - 0.02, side * EYE.z);
    eye.getAttribute("uv").array.fill(EYE_UV);
    return eye;
  });
  return merge([skullGeometry(SIDES), ...eyes]);
}

/** Draws an earlier run as a snake of glass. Without such a run, it is hidden but not destroyed. */
export class GhostSnake {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #spine = new Spine();
  readonly #swing = new Swing();
  readonly #tube = this.#resources.keep(new Tube(SIDES, GIRTH));
  readonly #head = new Group();
  readonly #uniforms = { span: { value: 1 }, seconds: { value: 0 }, strength: { value: 1 } };
  #life: number | null = null;
  #appearedMs = 0;

  constructor(seat: number, context: SceneContext) {
    const head = this.#resources.keep(headGeometry());
    glassMaterials(context, seat, this.#uniforms).forEach((material, pass) => {
      const meshOf = (shape: BufferGeometry): Mesh =>
        Object.assign(new Mesh(shape, material), { renderOrder: RENDER_ORDER + pass / 10 });
      this.#resources.keep(material);
      this.object.add(meshOf(this.#tube.geometry));
      this.#head.add(meshOf(head));
    });
    this.object.add(this.#head);
  }

  draw(ghost: SnakeFrame | undefined, { nowMs, seconds, still }: Moment): void {
    const at = ghost?.path[0];
    this.object.visible = at !== undefined;
    if (!ghost || !at) {
      this.#life = null;
      return;
    }
    if (ghost.life !== this.#life) {
      this.#swing.snap(ghost.facing);
      this.#appearedMs = nowMs;
      this.#life = ghost.life;
    }
    this.#spine.follow(ghost.path);
    this.#tube.extrude(this.#spine);
    this.#head.position.set(at.x, 0, at.y);
    this.#head.rotation.y = this.#swing.yaw(ghost.facing, nowMs);
    this.#uniforms.span.value = this.#spine.length;
    this.#uniforms.seconds.value = seconds;
    this.#uniforms.strength.value = still ? 1 : Math.min(1, (nowMs - this.#appearedMs) / APPEAR_MS);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }
}
