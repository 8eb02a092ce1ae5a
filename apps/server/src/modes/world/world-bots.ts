import { type WorldOrder, worldViewOf } from "@zmeika/brains";
import { sightOf, type World, WORLD_SPEED, worldSnakeIn } from "@zmeika/rules";
import { RoomBots } from "../../platform/bots/room-bots.ts";
import type { WorldAuthority } from "./world-authority.ts";

/** Moves the bots of a world. A bot sees only what a person with the same snake would see. */
export class WorldBots extends RoomBots<WorldOrder> {
  follow(world: World, bots: WorldAuthority["serverBots"]): void {
    this.seat(bots.length);
    this.ask(bots, String(world.tick), async ({ number }) => {
      const own = worldSnakeIn(world, number);
      if (!own?.body.length) return null;
      const view = worldViewOf(world, own, sightOf(world, own));
      return this.pool.ask({ owner: this.creator, brain: "worldBot", view, withinMs: 1000 / WORLD_SPEED });
    });
  }
}
