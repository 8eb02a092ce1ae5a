import { MATCH_ROOM } from "@zmeika/protocol";
import type { Camera } from "../camera.ts";
import { matchIn } from "../pilots.ts";
import { Studio } from "../studio.ts";

/** Films the strongest bot from behind, as a spectator. */
export function champion(camera: Camera): Promise<void> {
  return Studio.use(camera, { width: 17, height: 17, speed: 6 }, async (studio) => {
    const game = await studio.extras.create(MATCH_ROOM, {
      watch: true,
      players: 3,
      bots: "champion",
      place: "lake",
    });
    await studio.open(`#/game/${game.roomId}`);
    await studio.click("Watch");
    await studio.reach(studio.page.getByRole("timer"));
    studio.pilot = studio.waitForBots;
    await studio.skip(40, () => matchIn(studio).snakes.every(({ score }) => score >= 4));
    await studio.warmUp();
    await studio.caption("Watch the bots, which come in five levels");
    await studio.film(2);
    for (const key of ["KeyN", "KeyV"]) await studio.page.keyboard.press(key);
    await studio.caption("Follow any snake, from above or from behind");
    await studio.film(3.5);
    await game.leave();
  });
}
