import type { PrivateView, WorldSnapshot } from "@zmeika/protocol";
import {
  type Cell,
  moveOn,
  movesBetween,
  newWorldSnake,
  orderMove,
  stepWorld,
  type Turn,
  type VisibleSnake,
  type World,
  type WorldSnake,
} from "@zmeika/rules";
import type { Point, SnakeFrame, TickTime } from "../prediction/frame.ts";
import { glide } from "../prediction/glide.ts";

/** A patch may be this many ticks late before the player's snake stops and waits. */
const COAST = 2;

export type JoinedWorld = WorldSnapshot & { readonly you: PrivateView };

export interface WorldKnowledge {
  readonly latest: JoinedWorld;
  /** This is the state one tick before `latest`, or null if the client missed it. */
  readonly previous: JoinedWorld | null;
  /** These are the player's moves that the server has not yet made or dropped, oldest first. */
  readonly unsettled: readonly Turn[];
}

/** A WorldPrediction works out the present and the near future of a world from one known state. It is immutable. */
export class WorldPrediction {
  readonly known: WorldKnowledge;
  readonly #chain: World[];

  constructor(known: WorldKnowledge) {
    this.known = known;
    const { map, tick, you } = known.latest;
    const others = you.glimpses.map(({ number, body }) => {
      const seen = visible(body);
      return { ...newWorldSnake(number, seen[0] ?? you.own.eye), body: seen, level: body.length - 3 };
    });
    // A respawn is not predicted, because the server chooses the position.
    const own = you.own.body.length > 0 ? you.own : { ...you.own, deadFor: Infinity };
    this.#chain = [this.#ordered({ map, tick, snakes: [own, ...others], remains: [] }, -Infinity)];
  }

  ownTime({ own, rivals }: TickTime): number {
    const { tick } = this.known.latest;
    return Math.max(tick, own - Math.max(0, rivals - (tick + COAST)));
  }

  /**
   * Predicts the world after `tick`, assuming that the others stand still. The player's snake comes first in the world.
   */
  worldAt(tick: number): World {
    const chain = this.#chain;
    let [last] = chain.slice(-1) as [World];
    while (last.tick < tick) chain.push((last = this.#ordered(stepWorld(last).world, last.tick + 2)));
    return chain[tick - this.known.latest.tick] ?? last;
  }

  /** Returns null while the player's snake is dead. */
  ownPose(time: TickTime): SnakeFrame | null {
    const { latest, previous } = this.known;
    const at = this.ownTime(time);
    const tick = Math.floor(at);
    const [own] = this.worldAt(tick).snakes as [WorldSnake];
    if (own.body.length === 0) return null;
    const before = tick > latest.tick ? this.worldAt(tick - 1).snakes[0] : previous?.you.own;
    return {
      seat: own.number - 1,
      own: true,
      coils: true,
      path: pathOf(before?.body ?? [], own.body, at - tick),
      facing: moveOn(own, tick + 1) ?? own.facing,
      state: own.away ? "away" : "moving",
      life: own.deaths,
    };
  }

  rivalPose({ number, body, facing }: VisibleSnake, time: TickTime): SnakeFrame {
    const { latest, previous } = this.known;
    const player = latest.players.find((each) => each.number === number);
    const before = previous?.you.glimpses.find((each) => each.number === number)?.body ?? [];
    const progress = Math.min(1, Math.max(0, time.rivals - latest.tick));
    const path = pathOf(visible(before), visible(body), progress);
    return {
      seat: number - 1,
      own: false,
      coils: true,
      path,
      facing,
      state: player?.away ? "away" : "moving",
      life: player?.deaths ?? 0,
    };
  }

  /** Applies the player's unconfirmed moves for the ticks from `earliest` up to the next tick. */
  #ordered(world: World, earliest: number): World {
    const { unsettled, latest } = this.known;
    return unsettled
      .filter(({ tick }) => tick >= earliest && tick <= world.tick + 1)
      .reduce((ordered, move) => orderMove(ordered, latest.you.own.number, move), world);
  }
}

/** Hidden cells can be left out, because they lie outside the window, where the field is drawn dark. */
function visible(body: VisibleSnake["body"]): Cell[] {
  return body.filter((cell) => cell !== null);
}

function pathOf(before: readonly Cell[], after: readonly Cell[], progress: number): Point[] {
  const oldTail = before.at(-1);
  const tail = after.at(-1);
  const follows = oldTail && tail && movesBetween(oldTail, tail) <= 1;
  return glide(follows ? before : after, after, progress);
}
