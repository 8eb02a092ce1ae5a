import { appearanceOf } from "@zmeika/protocol";
import {
  ahead,
  type Direction,
  orderMove,
  REMAINS_TICKS,
  type Turn,
  type VisibleSnake,
  type WorldSnake,
} from "@zmeika/rules";
import { Easing } from "../prediction/easing.ts";
import type { Cue, Frame, SnakeFrame, TickTime } from "../prediction/frame.ts";
import { type JoinedWorld, WorldPrediction } from "./world-prediction.ts";

/** A hidden tab comes back to the present, not to all the strikes that it missed. */
const MOST_WAITING_CUES = 4;

/** Turns the confirmed ticks of a world, and the player's own moves, into frames. The caller says what time it is. */
export class WorldTimeline {
  #prediction: WorldPrediction;
  #serial: number;
  #cues: Cue[] = [];
  #drawn: { prediction: WorldPrediction; snakes: readonly SnakeFrame[]; atMs: number } | null = null;
  readonly #easing = new Easing();

  constructor(game: JoinedWorld) {
    this.#prediction = new WorldPrediction({ latest: game, previous: null, unsettled: [] });
    this.#serial = game.you.settledMove;
  }

  confirm(game: JoinedWorld): void {
    const { latest, previous, unsettled } = this.#prediction.known;
    const { own, settledMove, glimpses } = game.you;
    this.#prediction = new WorldPrediction({
      latest: game,
      previous: game.tick === latest.tick ? previous : game.tick === latest.tick + 1 ? latest : null,
      unsettled: own.body.length > 0 ? unsettled.filter(({ serial = 0 }) => serial > settledMove) : [],
    });
    if (game.tick === latest.tick) return;
    for (const rival of glimpses) if (rival.struckOn === game.tick) this.cueStrike(rival);
    for (const { number, deaths } of game.players) {
      const hasDied = deaths > (latest.players.find((player) => player.number === number)?.deaths ?? deaths);
      if (hasDied) this.#cue("kill", number, (head) => head);
    }
  }

  landingTick(time: TickTime): number {
    return Math.floor(this.#prediction.ownTime(time)) + 1;
  }

  /** Makes an own move on `tick`, and returns it for sending; null if the rules would drop it. */
  move(direction: Direction, tick: number): Turn | null {
    const { known } = this.#prediction;
    const move = { direction, tick, serial: this.#serial + 1 };
    const expected = this.#prediction.worldAt(Math.max(tick - 1, known.latest.tick));
    if (orderMove(expected, known.latest.you.own.number, move) === expected) return null;
    this.#serial = move.serial;
    this.#prediction = new WorldPrediction({ ...known, unsettled: [...known.unsettled, move] });
    return move;
  }

  /** Whether an own move is already on its way for `tick`. */
  movesOn(tick: number): boolean {
    return this.ownBefore(tick).moves.length > 0;
  }

  /** The own snake as it is expected to stand when `tick` falls. */
  ownBefore(tick: number): WorldSnake {
    const { latest } = this.#prediction.known;
    return this.#prediction.worldAt(Math.max(tick - 1, latest.tick)).snakes[0] ?? latest.you.own;
  }

  cueStrike({ number }: Pick<VisibleSnake, "number">): void {
    this.#cue("strike", number, ahead);
  }

  frame(time: TickTime, nowMs: number): Frame {
    const prediction = this.#prediction;
    const { map, place, players, tick, you } = prediction.known.latest;
    const drawn = this.#drawn;
    const pose = prediction.ownPose(time);
    if (pose && drawn && drawn.prediction !== prediction)
      this.#easing.correct(drawn.prediction.ownPose(time), pose);
    const own = pose ? [this.#easing.apply(pose, nowMs - (drawn?.atMs ?? nowMs))] : [];
    const snakes = [...own, ...you.glimpses.map((glimpse) => prediction.rivalPose(glimpse, time))];
    this.#drawn = { prediction, snakes, atMs: nowMs };
    const remains = you.remains.map(({ cell, fadeOn }) => ({
      cell,
      strength: (fadeOn - tick) / REMAINS_TICKS,
    }));
    const sight = { eye: own[0]?.path[0] ?? you.own.eye, remains };
    return {
      field: map,
      appearance: appearanceOf(
        place,
        players.map(({ number, look }) => ({ seat: number - 1, look })),
      ),
      map,
      snakes,
      hunters: [],
      apple: null,
      cues: this.#cues.splice(0),
      winners: [],
      leader: null,
      lastSeconds: null,
      podium: [],
      sight,
    };
  }

  /** Only for a snake that was last drawn. */
  #cue(type: "strike" | "kill", number: number, place: typeof ahead): void {
    const snake = this.#drawn?.snakes.find(({ seat }) => seat === number - 1);
    const head = snake?.path[0];
    if (!snake || !head) return;
    const cell = place({ x: Math.round(head.x), y: Math.round(head.y) }, snake.facing);
    this.#cues = [
      ...this.#cues.slice(1 - MOST_WAITING_CUES),
      { type, seat: snake.seat, own: snake.own, cell, path: snake.path, lost: 0, newLeader: null },
    ];
  }
}
