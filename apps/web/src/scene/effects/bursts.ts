import type { Cue, Frame, Point } from "@zmeika/client";
import type { Color } from "three";
import { APPLE, HUNTER_COLOURS } from "../../ui/palette.ts";
import { pick, rgb } from "../paint.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { shadesOf } from "../snake/skin.ts";
import { digitsOf } from "./atlas.ts";
import { GILT, WHITE } from "./colours.ts";
import { Flashes } from "./flashes.ts";
import { Particles, type Spray } from "./particles.ts";

const SCALES: Spray = { shape: "scale", size: 0.75, speed: 8, lift: 7, gravity: 22, life: 1.1 };
const SPARKS: Spray = { shape: "star", size: 1.1, speed: 20, lift: 5, gravity: 10, life: 0.8 };
const GLINTS: Spray = { shape: "star", size: 0.55, speed: 9, lift: 3, gravity: 12, life: 0.45 };
const EMBERS: Spray = { shape: "glow", size: 2.6, speed: 1, lift: 2, gravity: 2, life: 0.6 };
const CRUMBS: Spray = { shape: "scale", size: 0.32, speed: 6, lift: 5, gravity: 20, life: 0.6 };
const COINS: Spray = { shape: "coin", size: 0.62, speed: 13, lift: 11, gravity: 24, life: 1.5 };
const CONFETTI: Spray = { shape: "confetti", size: 0.4, speed: 16, lift: 6, gravity: 5, life: 2.6 };
const WISPS: Spray = { shape: "glow", size: 1, speed: 4.5, lift: 4, gravity: 0.5, life: 1.2 };
const SPECTRAL = rgb(HUNTER_COLOURS[0]);
const LOSS = rgb("#ff6a58");
/** A long snake bursts from at most this many points, and drops at most this many coins. */
const MOST_PIECES = 40;
/** A crash that costs at least this many points sends a wave across the field. */
const BIG_LOSS = 5;
const VOLLEYS = 7;
const VOLLEY_MS = 420;

/** Returns 0 for a crash that costs nothing, and approaches 1 for a large loss. */
export function weightOf(lost: number): number {
  return lost / (lost + 10);
}

/**
 * Draws the effects of bites, crashes, strikes, a new leader and a win. With reduced motion, it draws only marks
 * that fade.
 */
export class Bursts {
  readonly #context: SceneContext;
  readonly #particles = new Particles();
  readonly #flashes = new Flashes();
  #celebrated = "";
  #still = false;

  constructor(context: SceneContext) {
    this.#context = context;
  }

  draw(frame: Frame, moment: Moment): void {
    const { nowMs } = moment;
    this.#still = moment.still;
    for (const cue of frame.cues) {
      this.#start(cue, nowMs);
      const leader = frame.snakes.find(({ seat }) => seat === cue.newLeader)?.path[0];
      if (leader) this.#crown(leader, nowMs);
    }
    const occasion = frame.winners.length > 0 ? `${frame.winners.join()} ${frame.podium.length}` : "";
    if (occasion !== this.#celebrated) for (const seat of frame.winners) this.#celebrate(frame, seat, nowMs);
    this.#celebrated = occasion;
    this.#flashes.draw(this.#context.sprites, moment);
    this.#particles.draw(this.#context.sprites, nowMs);
  }

  #start(cue: Cue, bornMs: number): void {
    const { cell: at, lost } = cue;
    const colour = shadesOf(cue.seat).base;
    const flashes = this.#flashes;
    if (cue.type === "apple") {
      flashes.add({ kind: "burst", at, colour: GILT, size: 3, bornMs });
      this.#emit(CRUMBS, 9, at, rgb(APPLE.skin), bornMs);
      this.#emit(CRUMBS, 6, at, rgb("#fff0c0"), bornMs);
    } else if (cue.type === "strike") {
      flashes.add({ kind: "slash", at, colour, size: 1.7, bornMs });
      flashes.add({ kind: "wave", at, colour: WHITE, size: 2.6, bornMs, lifeMs: 300 });
      this.#emit(GLINTS, 12, at, GILT, bornMs);
    } else if (cue.type === "crash" && cue.cause === "hunter") {
      flashes.add({ kind: "catch", at, colour: SPECTRAL, size: 5.5 + 5 * weightOf(lost), bornMs });
      this.#eachPiece(cue, (point) => {
        // A snake that a hunter has caught dissolves into wisps instead of shattering.
        this.#emit(WISPS, 1, point, colour, bornMs);
        this.#emit(WISPS, 3, point, SPECTRAL, bornMs);
      });
    } else {
      flashes.add({ kind: "burst", at, colour, size: 4.2 + 5 * weightOf(lost), bornMs });
      this.#shatter(cue, bornMs);
    }
    if (lost > 0) this.#spill(cue, bornMs);
  }

  #emit(spray: Spray, count: number, from: Point, colour: Color, bornMs: number): void {
    if (!this.#still)
      this.#particles.emit(spray, count * (0.4 + 0.6 * this.#context.detail.abundance), from, colour, bornMs);
  }

  #eachPiece({ path }: Cue, emit: (point: Point) => void): void {
    const stride = Math.ceil(path.length / MOST_PIECES);
    path.filter((_, index) => index % stride === 0).forEach(emit);
  }

  #shatter(cue: Cue, nowMs: number): void {
    const { base, pale } = shadesOf(cue.seat);
    this.#emit(SPARKS, 10 + 24 * weightOf(cue.lost), cue.cell, GILT, nowMs);
    this.#eachPiece(cue, (point) => {
      this.#emit(EMBERS, 1, point, base, nowMs);
      this.#emit(SCALES, 3, point, base, nowMs);
      this.#emit(SCALES, 1, point, pale, nowMs);
    });
  }

  /** Drops one coin for each lost point, and shows the loss as a number whose size grows with the loss. */
  #spill({ cell, path, lost }: Cue, bornMs: number): void {
    // The number lies a little way back along the body, clear of the wall and of the other snake's number.
    const at = path.slice(0, 3).at(-1) ?? cell;
    const weight = weightOf(lost);
    this.#flashes.add({
      kind: "emblem",
      shapes: digitsOf(-lost),
      at,
      colour: LOSS,
      size: 1.5 + 3 * weight,
      bornMs,
      lifeMs: 1200 + 1200 * weight,
    });
    if (!this.#still) this.#particles.emit(COINS, Math.min(lost, MOST_PIECES), at, GILT, bornMs);
    if (lost < BIG_LOSS) return;
    for (const delayMs of [0, 160])
      this.#flashes.add({
        kind: "wave",
        at,
        colour: LOSS,
        size: (delayMs ? 16 : 26) * weight,
        bornMs: bornMs + delayMs,
        lifeMs: 700,
      });
  }

  #crown(at: Point, bornMs: number): void {
    this.#flashes.add({ kind: "wave", at, colour: GILT, size: 8, bornMs, lifeMs: 700 });
    this.#flashes.add({
      kind: "emblem",
      shapes: ["crown"],
      at,
      colour: GILT,
      size: 2.4,
      bornMs,
      lifeMs: 1100,
    });
    this.#emit(GLINTS, 16, at, GILT, bornMs);
  }

  #celebrate({ snakes, field, winners }: Frame, winner: number, nowMs: number): void {
    const at = snakes.find(({ seat }) => seat === winner)?.path[0] ?? {
      x: field.width / 2,
      y: field.height / 2,
    };
    const colours = [shadesOf(winner).base, GILT, WHITE, rgb("#ff6fa8"), rgb("#7dffb0")] as const;
    for (let volley = 0; volley < VOLLEYS; volley++) {
      const reach = Math.min(volley * 2, 4);
      const from = { x: at.x + reach * Math.cos(volley * 2.4), y: at.y + reach * Math.sin(volley * 2.4) };
      const bornMs = nowMs + volley * VOLLEY_MS;
      this.#emit(GLINTS, 12 / winners.length, from, pick(colours, Math.random()), bornMs);
      for (const colour of colours) this.#emit(CONFETTI, 10 / winners.length, from, colour, bornMs);
    }
  }
}
