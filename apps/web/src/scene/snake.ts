import type { SnakeFrame } from "@zmeika/client";
import { CircleGeometry, Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import type { Detail } from "./detail.ts";
import { headGeometry } from "./head.ts";
import { Resources } from "./resources.ts";
import { createSkin, type Glossy, glossy } from "./skin.ts";
import { Spine } from "./spine.ts";
import { Swing } from "./swing.ts";
import { Tube } from "./tube.ts";

const AWAY_BRIGHTNESS = 0.3;

/** One seat's snake. It is hidden, not destroyed, while off the board. */
export class Snake {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #spine = new Spine();
  readonly #swing = new Swing();
  readonly #tube: Tube;
  readonly #materials: readonly Glossy[];
  readonly #head: Mesh;
  /** Shows the player which snake is theirs while it stands still. */
  readonly #marker: Mesh;
  #headShadow: Mesh | null = null;
  #life: number | null = null;

  constructor(seat: number, detail: Detail) {
    const resources = this.#resources;
    const skin = createSkin(seat, detail, resources);
    const face = resources.keep(glossy(detail, { vertexColors: true }));
    this.#materials = [skin, face];
    this.#tube = resources.keep(new Tube(detail.sides));
    this.#head = new Mesh(resources.keep(headGeometry(seat, detail.sides)), face);
    const body = new Mesh(this.#tube.geometry, skin);
    body.castShadow = this.#head.castShadow = true;
    this.#marker = new Mesh(
      resources.keep(new RingGeometry(0.74, 0.84, 40).rotateX(-Math.PI / 2)),
      resources.keep(new MeshBasicMaterial({ transparent: true, opacity: 0.8, depthWrite: false })),
    );
    this.object.add(body, this.#head, this.#marker);
    if (detail.shadowMapSize === 0) this.#addFlatShadow();
  }

  draw(frame: SnakeFrame | undefined, nowMs: number, reducedMotion: boolean): void {
    const head = frame?.path[0];
    this.object.visible = head !== undefined;
    if (!frame || !head) {
      this.#life = null;
      return;
    }
    if (frame.life !== this.#life) this.#swing.snap(frame.facing);
    this.#life = frame.life;

    this.#spine.follow(frame.path);
    this.#tube.extrude(this.#spine);
    this.#head.position.set(head.x, 0, head.y);
    this.#head.rotation.y = this.#swing.yaw(frame.facing, nowMs);
    this.#headShadow?.position.copy(this.#head.position);
    this.#headShadow?.rotation.copy(this.#head.rotation);
    for (const { color } of this.#materials) color.setScalar(frame.state === "away" ? AWAY_BRIGHTNESS : 1);

    this.#marker.visible = frame.own && frame.state === "paused";
    this.#marker.position.set(head.x, 0.03, head.y);
    this.#marker.scale.setScalar(reducedMotion ? 1 : 1 + 0.08 * Math.sin(nowMs / 160));
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }

  /** The snake again, pressed onto the floor: far cheaper than a shadow map. */
  #addFlatShadow(): void {
    const material = this.#resources.keep(
      new MeshBasicMaterial({ color: "#000", transparent: true, opacity: 0.35 }),
    );
    const outline = new CircleGeometry(0.45, 12).rotateX(-Math.PI / 2).scale(1.15, 1, 0.9);
    const shadow = new Group();
    this.#headShadow = new Mesh(this.#resources.keep(outline), material);
    shadow.add(new Mesh(this.#tube.geometry, material), this.#headShadow);
    shadow.position.set(0.08, 0.01, 0.16);
    shadow.scale.y = 1e-4;
    this.object.add(shadow);
  }
}
