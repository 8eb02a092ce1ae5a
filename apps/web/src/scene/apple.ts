import type { Cell } from "@zmeika/rules";
import {
  AdditiveBlending,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Group,
  LatheGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  PointLight,
  SphereGeometry,
  SplineCurve,
  Sprite,
  SpriteMaterial,
  Vector2,
} from "three";
import { APPLE } from "../palette.ts";
import type { Detail } from "./detail.ts";
import { merge, paintTexture, type Pen, tint } from "./paint.ts";
import { Resources } from "./resources.ts";
import { glossy } from "./skin.ts";

/** Radius and height, from the dimple underneath, over the shoulder, into the well of the stem. */
const OUTLINE = [
  [0, -0.3],
  [0.13, -0.36],
  [0.29, -0.25],
  [0.41, 0],
  [0.4, 0.2],
  [0.27, 0.35],
  [0.11, 0.33],
  [0, 0.24],
] as const;
const HOVER = 0.48;
const LIGHT_INTENSITY = 7;
const ARRIVAL_MS = 220;
const HALO_PIXELS = 128;

function fruitGeometry(): BufferGeometry {
  const outline = new SplineCurve(OUTLINE.map(([radius, height]) => new Vector2(radius, height)));
  const blush = new Color(APPLE.blush);
  return tint(new LatheGeometry(outline.getPoints(21), 20), ({ x, y, z }) => {
    const streak = 0.75 + 0.25 * Math.sin(5 * Math.atan2(z, x));
    return new Color(APPLE.skin).lerp(blush, 0.4 * streak * MathUtils.smoothstep(y, 0.1, 0.4));
  });
}

function sprigGeometry(): BufferGeometry {
  const stem = new CylinderGeometry(0.04, 0.025, 0.3, 6).rotateZ(0.25).translate(-0.03, 0.39, 0);
  const leaf = new SphereGeometry(1, 8, 8).rotateZ(Math.PI / 2);
  const positions = leaf.getAttribute("position");
  for (let index = 0; index < positions.count; index++) {
    // Pinched at both ends, and arched.
    const fullness = 1 - positions.getX(index) ** 2;
    positions.setY(index, positions.getY(index) + 2.5 * fullness);
    positions.setZ(index, positions.getZ(index) * Math.sqrt(Math.max(0, fullness)));
  }
  leaf.scale(0.22, 0.02, 0.12).rotateZ(0.35).translate(0.18, 0.5, 0);
  return merge([tint(stem, APPLE.stem), tint(leaf, APPLE.leaf)]);
}

function paintHalo(pen: Pen): void {
  const middle = HALO_PIXELS / 2;
  const fade = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
  for (let stop = 0; stop <= 10; stop++) {
    const level = 255 * (1 - stop / 10) ** 2;
    fade.addColorStop(stop / 10, `rgb(${level} ${level} ${level})`);
  }
  pen.fillStyle = fade;
  pen.fillRect(0, 0, HALO_PIXELS, HALO_PIXELS);
}

export class Apple {
  readonly object = new Group();
  readonly #resources = new Resources();
  /** All but the light: hiding a light would recompile every material. */
  readonly #shown = new Group();
  readonly #fruit = new Group();
  readonly #light = new PointLight(APPLE.glow, 0, 5, 1.4);
  #arrivedMs = 0;

  constructor(detail: Detail) {
    const resources = this.#resources;
    const peel = resources.keep(glossy(detail, { vertexColors: true }));
    peel.emissive.set(APPLE.skin).multiplyScalar(detail.bloom ? 0.6 : 0.35);
    const green = resources.keep(new MeshLambertMaterial({ vertexColors: true, emissive: "#12300c" }));
    this.#fruit.add(
      new Mesh(resources.keep(fruitGeometry()), peel),
      new Mesh(resources.keep(sprigGeometry()), green),
    );

    const glow = {
      map: resources.keep(paintTexture(HALO_PIXELS, HALO_PIXELS, paintHalo)),
      color: APPLE.glow,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
    };
    const halo = new Sprite(resources.keep(new SpriteMaterial(glow)));
    halo.scale.setScalar(2.2);
    this.#fruit.add(halo);
    // The tiles are too dark and too blue to throw much red light back by themselves.
    const pool = new Mesh(
      resources.keep(new PlaneGeometry(5, 5).rotateX(-Math.PI / 2).translate(0, 0.02, 0)),
      resources.keep(new MeshBasicMaterial({ ...glow, opacity: 0.4 })),
    );
    this.#light.position.y = HOVER + 0.1;
    this.object.add(this.#shown.add(this.#fruit, pool), resources.keep(this.#light));
    this.#shown.visible = false;
  }

  draw(cell: Cell | null, nowMs: number, reducedMotion: boolean): void {
    const { position } = this.object;
    if (cell && (!this.#shown.visible || cell.x !== position.x || cell.y !== position.z)) {
      position.set(cell.x, 0, cell.y);
      this.#arrivedMs = nowMs;
    }
    const seconds = reducedMotion ? 0 : nowMs / 1000;
    const toCome = reducedMotion ? 0 : MathUtils.clamp(1 - (nowMs - this.#arrivedMs) / ARRIVAL_MS, 0, 1);
    this.#shown.visible = cell !== null;
    this.#light.intensity = cell ? LIGHT_INTENSITY * (1 + 0.1 * Math.sin(seconds * 2.6) + toCome) : 0;
    this.#fruit.scale.setScalar(1 - 0.6 * toCome ** 3);
    this.#fruit.position.y = HOVER + 0.05 * Math.sin(seconds * 2.6);
    // It leans away from the camera, which then sees its outline and not just its top.
    this.#fruit.rotation.set(-0.5, 0.5 * Math.sin(seconds * 0.9), 0);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }
}
