import { type Timing, type WorldOrder, type WorldView, worldViewOf } from "@zmeika/brains";
import type { JoinedWorld, WorldSession } from "@zmeika/client";
import { orderMove, orderStrike, stepWorld, type World, WORLD_SPEED } from "@zmeika/rules";
import { type LiveGame, msOfPause, takesOrders } from "@zmeika/runner";

export function liveWorld(session: WorldSession, report: (fault: string) => void): LiveGame<WorldView> {
  const sent = new Map<number, WorldOrder>();
  return {
    tickMs: 1000 / WORLD_SPEED,
    confirmedTick: () => (takesOrders(session) ? session.game.tick : null),
    msToStart: () => msOfPause(session),
    landingTick: (now) => session.landingTick(now),
    viewBefore(tick, timing) {
      const { game } = session;
      // Orders for later ticks are left from before a restored world went back.
      for (const each of sent.keys()) if (each <= game.tick || each >= tick) sent.delete(each);
      return game.you.own.body.length > 0 ? viewBefore(tick, game, sent, timing) : null;
    },
    send: ({ direction, strike }, tick) =>
      void sent.set(tick, {
        direction: direction && session.move(direction, tick) ? direction : undefined,
        strike: strike === true && session.strike(tick),
      }),
    note(_view, answer) {
      if ("fault" in answer) report(answer.fault);
    },
  };
}

/**
 * The view shows the bot's snake after the orders that were already sent, and the other snakes as they were last seen.
 */
export function viewBefore(
  tick: number,
  { map, tick: confirmed, you }: Pick<JoinedWorld, "map" | "tick" | "you">,
  sent: ReadonlyMap<number, WorldOrder>,
  timing?: Timing,
): WorldView {
  const { number } = you.own;
  // The orders that the server has queued are also in `sent`.
  const own = { ...you.own, moves: [], strikeOn: null };
  let world: World = { map, tick: confirmed, snakes: [own], remains: [] };
  while (world.tick < tick - 1) {
    const { direction, strike } = sent.get(world.tick + 1) ?? {};
    if (direction) world = orderMove(world, number, { direction });
    if (strike) world = orderStrike(world, number, {});
    world = stepWorld(world).world;
  }
  return worldViewOf(world, world.snakes[0] ?? own, you, timing);
}
