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

/** In ticks: how late a patch may be before the own snake waits for it. */
const COAST = 2;

export type JoinedWorld = WorldSnapshot & { readonly you: PrivateView };

export interface WorldKnowledge {
  readonly latest: JoinedWorld;
  /** The tick before `latest`, if it was seen. */
  readonly previous: JoinedWorld | null;
  /** Own moves that the server has neither made nor dropped yet, oldest first. */
  readonly unsettled: readonly Turn[];
}

/** What one state of knowledge says about the present and the near future of a world. It never changes. */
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
    // A respawn is the server's to place.
    const own = you.own.body.length > 0 ? you.own : { ...you.own, deadFor: Infinity };
    this.#chain = [this.#ordered({ map, tick, snakes: [own, ...others], remains: [] }, -Infinity)];
  }

  ownTime({ own, rivals }: TickTime): number {
    const { tick } = this.known.latest;
    return Math.max(tick, own - Math.max(0, rivals - (tick + COAST)));
  }

  /** The world after `tick`, if the others stand still. The own snake is its first snake. */
  worldAt(tick: number): World {
    const chain = this.#chain;
    let [last] = chain.slice(-1) as [World];
    while (last.tick < tick) chain.push((last = this.#ordered(stepWorld(last).world, last.tick + 2)));
    return chain[tick - this.known.latest.tick] ?? last;
  }

  /** Null while it is dead. */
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

  /** Gives the orders that are stamped for the coming tick, or for any from `earliest` up to it. */
  #ordered(world: World, earliest: number): World {
    const { unsettled, latest } = this.known;
    return unsettled
      .filter(({ tick }) => tick >= earliest && tick <= world.tick + 1)
      .reduce((ordered, move) => orderMove(ordered, latest.you.own.number, move), world);
  }
}

/** The gaps lie in the margin beyond the window, which is drawn dark. */
function visible(body: VisibleSnake["body"]): Cell[] {
  return body.filter((cell) => cell !== null);
}

function pathOf(before: readonly Cell[], after: readonly Cell[], progress: number): Point[] {
  const [oldTail, tail] = [before.at(-1), after.at(-1)];
  const follows = oldTail && tail && movesBetween(oldTail, tail) <= 1;
  return glide(follows ? before : after, after, progress);
}
