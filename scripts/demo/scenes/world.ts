import type { Room } from "@colyseus/sdk";
import { worldBot, worldViewOf } from "@zmeika/brains";
import { readWorld, type WorldState } from "@zmeika/protocol";
import type { Camera } from "../camera.ts";
import { worldPilot } from "../pilots.ts";
import { Studio } from "../studio.ts";

const RIVALS = ["Boris", "Vera", "Gleb", "Dasha", "Egor"];

/** This rival never strikes. Otherwise the player would spend much of the scene waiting to reappear. */
function roamGently(room: Room<unknown, unknown>): void {
  let last = -1;
  room.onStateChange((state) => {
    const game = readWorld(state as WorldState, room.sessionId);
    if (game.tick === last || !game.you?.own.body.length) return;
    last = game.tick;
    const view = worldViewOf(game, game.you.own, game.you);
    // The rival usually does not see the others, so it wanders instead of crowding them.
    const { direction } = worldBot({ ...view, others: game.tick % 3 === 0 ? view.others : [] });
    if (direction) room.send("move", { direction });
  });
}

export function world(camera: Camera): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    const { page } = studio;
    await studio.settleIn("garden");
    await studio.click("Create game");
    await page.getByRole("radio", { name: "World" }).check();
    await page.getByLabel("World name").fill("Eden");
    await page.getByRole("button", { name: "Create", exact: true }).click();
    await studio.reach(page.getByText("Safe area"));
    const rivals = await Promise.all(
      RIVALS.map((name) => studio.extras.joinById<unknown>(studio.roomId, { name })),
    );
    rivals.forEach(roamGently);

    studio.pilot = worldPilot(studio);
    await studio.warmUp();
    await studio.caption("A world has no clock, and up to nine players");
    await studio.film(2.3);
    await studio.caption("You see only what is near. Strike to level up");
    await studio.film(2.3);
    await Promise.all(rivals.map((rival) => rival.leave()));
  });
}
