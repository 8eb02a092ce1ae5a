import { MATCH_ROOM, WORLD_ROOM } from "@zmeika/protocol";
import type { Camera } from "../camera.ts";
import { type Point, showPointer } from "../overlays.ts";
import { Studio } from "../studio.ts";

const POINTER_START = { x: 760, y: 560 };

async function glide(studio: Studio, from: Point, to: Point): Promise<void> {
  await studio.film(0.9, async (share) => {
    const eased = share * share * (3 - 2 * share);
    const at = { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
    await studio.page.mouse.move(at.x, at.y);
    await showPointer(studio.page, at);
  });
}

export function lobby(camera: Camera): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    const match = await studio.extras.create(MATCH_ROOM, { name: "Boris", players: 4, map: "pillars" });
    await studio.warmUp();
    await studio.caption("Join a game, or start your own");
    await studio.film(0.8);
    const world = await studio.extras.create(WORLD_ROOM, { name: "Vera", world: "Eden" });
    await studio.film(0.8);

    const box = await studio.page.getByRole("button", { name: "Play against bots" }).boundingBox();
    if (!box) throw new Error("The lobby shows no button to play against bots.");
    await glide(studio, POINTER_START, { x: box.x + box.width * 0.88, y: box.y + box.height / 2 });
    await studio.film(0.3);
    await Promise.all([match.leave(), world.leave()]);
  });
}
