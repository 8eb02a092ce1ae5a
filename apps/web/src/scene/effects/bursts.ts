import type { Cue, Frame, Point } from "@zmeika/client";
import type { Color } from "three";
import { APPLE, GHOST_COLOURS } from "../../ui/palette.ts";
import { pick, rgb } from "../paint.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { shadesOf } from "../snake/skin.ts";
import { GILT, WHITE } from "./colours.ts";
import { Particles, type Spray } from "./particles.ts";

const SCALES: Spray = { shape: "scale", size: 0.75, speed: 8, lift: 7, gravity: 22, life: 1.1 };
const SPARKS: Spray = { shape: "star", size: 1.1, speed: 20, lift: 5, gravity: 10, life: 0.8 };
const EMBERS: Spray = { shape: "glow", size: 2.6, speed: 1, lift: 2, gravity: 2, life: 0.6 };
const CRUMBS: Spray = { shape: "scale", size: 0.32, speed: 6, lift: 5, gravity: 20, life: 0.6 };
const CONFETTI: Spray = { shape: "confetti", size: 0.55, speed: 20, lift: 6, gravity: 5, life: 2.6 };
const WISPS: Spray = { shape: "glow", size: 1, speed: 4.5, lift: 4, gravity: 0.5, life: 1.2 };
const SPECTRAL = rgb(GHOST_COLOURS[0]);
const FLASH_MS = 550;
/** A long snake bursts from no more places than this. */
const MOST_PIECES = 50;
const VOLLEYS = 7;
const VOLLEY_MS = 420;

interface Flash {
  readonly kind: "burst" | "catch" | "slash";
  readonly at: Point;
  readonly colour: Color;
  readonly size: number;
  readonly bornMs: number;
}

/** What bites, crashes, strikes and a win throw into the air. With reduced motion, only a glow that fades. */
export class Bursts {
  readonly #context: SceneContext;
  readonly #particles = new Particles();
  #flashes: Flash[] = [];
  #celebrated = false;

  constructor(context: SceneContext) {
    this.#context = context;
  }

  draw(frame: Frame, { nowMs, still }: Moment): void {
    const { sprites } = this.#context;
    for (const cue of frame.cues) this.#start(cue, nowMs, still);
    if (!this.#celebrated && !still) for (const seat of frame.winners) this.#celebrate(frame, seat, nowMs);
    this.#celebrated = frame.winners.length > 0;

    this.#flashes = this.#flashes.filter(({ bornMs }) => nowMs - bornMs < FLASH_MS);
    for (const { kind, at, colour, size, bornMs } of this.#flashes) {
      const left = 1 - (nowMs - bornMs) / FLASH_MS;
      sprites.glow(at.x, 0.4, at.y, 0.8 * size, colour, 2 * left ** 2);
      if (kind === "slash") {
        sprites.stand(
          "slash",
          at.x,
          1.1,
          at.y + 0.35,
          still ? 1.4 : 1.7 - 0.5 * left ** 4,
          colour,
          Math.min(1, 2 * left ** 2),
        );
        continue;
      }
      // A crash bursts outwards; a catch closes in.
      const spread = kind === "catch" ? 0.15 + 0.7 * left ** 2 : 1 - 0.85 * left ** 2;
      if (!still) sprites.lay("rays", at.x, at.y, size * (1.3 - 0.6 * left), colour, left ** 2);
      sprites.lay("ring", at.x, at.y, size * (still ? 0.4 : spread), colour, left);
      if (kind === "catch")
        sprites.stand(
          "spook",
          at.x,
          still ? 1.6 : 2.6 - 1.2 * left,
          at.y,
          still ? 2 : 2.8 - 1.4 * left ** 3,
          colour,
          Math.min(1, 2.5 * left),
        );
    }
    this.#particles.draw(sprites, nowMs);
  }

  #start(cue: Cue, bornMs: number, still: boolean): void {
    const { cell: at } = cue;
    const colour = shadesOf(cue.seat).base;
    if (cue.type === "apple") {
      this.#flashes.push({ kind: "burst", at, colour: GILT, size: 3, bornMs });
      if (!still) this.#bite(at, bornMs);
    } else if (cue.type === "strike") {
      this.#flashes.push({ kind: "slash", at, colour, size: 1.5, bornMs });
    } else if (cue.type === "crash" && cue.cause === "hunter") {
      this.#flashes.push({ kind: "catch", at, colour: SPECTRAL, size: 7, bornMs });
      if (!still) this.#spiritAway(cue, bornMs);
    } else {
      // A strike is seen from closer.
      this.#flashes.push({ kind: "burst", at, colour, size: cue.type === "kill" ? 4.5 : 7, bornMs });
      if (!still) this.#shatter(cue, bornMs);
    }
  }

  /** A caught snake does not break: it rises as wisps. */
  #spiritAway({ seat, path }: Cue, nowMs: number): void {
    const { base } = shadesOf(seat);
    const stride = Math.ceil(path.length / MOST_PIECES);
    path.forEach((point, index) => {
      if (index % stride > 0) return;
      this.#emit(WISPS, 1, point, base, nowMs);
      this.#emit(WISPS, 3, point, SPECTRAL, nowMs);
    });
  }

  #emit(spray: Spray, count: number, from: Point, colour: Color, bornMs: number): void {
    this.#particles.emit(spray, count * (0.4 + 0.6 * this.#context.detail.abundance), from, colour, bornMs);
  }

  #bite(at: Point, nowMs: number): void {
    this.#emit(CRUMBS, 9, at, rgb(APPLE.skin), nowMs);
    this.#emit(CRUMBS, 6, at, rgb("#fff0c0"), nowMs);
  }

  #shatter({ seat, path, cell }: Cue, nowMs: number): void {
    const { base, pale } = shadesOf(seat);
    this.#emit(SPARKS, 20, cell, GILT, nowMs);
    const stride = Math.ceil(path.length / MOST_PIECES);
    path.forEach((point, index) => {
      if (index % stride > 0) return;
      this.#emit(EMBERS, 1, point, base, nowMs);
      this.#emit(SCALES, 4, point, base, nowMs);
      this.#emit(SCALES, 1, point, pale, nowMs);
    });
  }

  #celebrate({ snakes, field, winners }: Frame, winner: number, nowMs: number): void {
    const at = snakes.find(({ seat }) => seat === winner)?.path[0] ?? {
      x: field.width / 2,
      y: field.height / 2,
    };
    const colours = [shadesOf(winner).base, GILT, WHITE, rgb("#ff6fa8"), rgb("#7dffb0")] as const;
    for (let volley = 0; volley < VOLLEYS; volley++) {
      const reach = Math.min(volley * 2, 5);
      const from = { x: at.x + reach * Math.cos(volley * 2.4), y: at.y + reach * Math.sin(volley * 2.4) };
      const bornMs = nowMs + volley * VOLLEY_MS;
      this.#emit(SPARKS, 12 / winners.length, from, pick(colours, Math.random()), bornMs);
      for (const colour of colours) this.#emit(CONFETTI, 12 / winners.length, from, colour, bornMs);
    }
  }
}
