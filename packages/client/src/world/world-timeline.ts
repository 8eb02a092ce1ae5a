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

/** Older cues are dropped, so that a tab which was hidden does not play all the strikes that it missed. */
const MOST_WAITING_CUES = 4;

/** A WorldTimeline turns a world's confirmed ticks and the player's moves into frames. The caller supplies the time. */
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

  /**
   * Predicts the player's move on `tick`, and returns the move to send. It returns null if the rules would drop the
   * move.
   */
  move(direction: Direction, tick: number): Turn | null {
    const { known } = this.#prediction;
    const move = { direction, tick, serial: this.#serial + 1 };
    const expected = this.#prediction.worldAt(Math.max(tick - 1, known.latest.tick));
    if (orderMove(expected, known.latest.you.own.number, move) === expected) return null;
    this.#serial = move.serial;
    this.#prediction = new WorldPrediction({ ...known, unsettled: [...known.unsettled, move] });
    return move;
  }

  /** Returns whether the player has already sent a move for `tick`. */
  movesOn(tick: number): boolean {
    return this.ownBefore(tick).moves.length > 0;
  }

  /** Predicts the player's snake just before `tick`. */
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

  /** A cue is added only for a snake that was in the last drawn frame. */
  #cue(type: "strike" | "kill", number: number, cellFrom: typeof ahead): void {
    const snake = this.#drawn?.snakes.find(({ seat }) => seat === number - 1);
    const head = snake?.path[0];
    if (!snake || !head) return;
    const cell = cellFrom({ x: Math.round(head.x), y: Math.round(head.y) }, snake.facing);
    this.#cues = [
      ...this.#cues.slice(1 - MOST_WAITING_CUES),
      { type, seat: snake.seat, own: snake.own, cell, path: snake.path, lost: 0, newLeader: null },
    ];
  }
}
