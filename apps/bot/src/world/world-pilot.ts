import { type WorldOrder, type WorldView, worldViewOf } from "@zmeika/brains";
import type { JoinedWorld, WorldSession } from "@zmeika/client";
import { orderMove, orderStrike, stepWorld, type World } from "@zmeika/rules";

/** Asks the brain once for each tick on which an order can land. Returns its teardown. */
export function steerInWorld(session: WorldSession, brain: (view: WorldView) => WorldOrder): () => void {
  const sent = new Map<number, WorldOrder>();
  return session.on("change", (game) => {
    for (const tick of sent.keys()) if (tick <= game.tick) sent.delete(tick);
    const tick = session.landingTick();
    if (sent.has(tick) || game.you.own.body.length === 0) return;
    const { direction, strike } = brain(viewBefore(tick, game, sent));
    sent.set(tick, {
      direction: direction && session.move(direction, tick) ? direction : undefined,
      strike: strike === true && session.strike(tick),
    });
  });
}

/** The own snake as it will be once the orders on their way have landed, and the others as last seen. */
export function viewBefore(
  tick: number,
  { map, tick: confirmed, you }: Pick<JoinedWorld, "map" | "tick" | "you">,
  sent: ReadonlyMap<number, WorldOrder>,
): WorldView {
  const { number } = you.own;
  // What the server has queued is in `sent` too.
  const own = { ...you.own, moves: [], strikeOn: null };
  let world: World = { map, tick: confirmed, snakes: [own], remains: [] };
  while (world.tick < tick - 1) {
    const { direction, strike } = sent.get(world.tick + 1) ?? {};
    if (direction) world = orderMove(world, number, { direction });
    if (strike) world = orderStrike(world, number, {});
    world = stepWorld(world).world;
  }
  return worldViewOf(world, world.snakes[0] ?? own, you);
}
