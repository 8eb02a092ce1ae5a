import { LEVELS } from "@zmeika/brains";
import type { Camera } from "../camera.ts";
import { Studio } from "../studio.ts";

const GAME_SECONDS = 20;

/** Films the big screen in the second round of a knockout between the server's bots. */
export function tournament(camera: Camera): Promise<void> {
  return Studio.use(camera, { width: 14, height: 14, duration: GAME_SECONDS }, async (studio) => {
    const organiser = await studio.namedClient("Organiser");
    const id = await organiser.tournaments.create({
      name: "Friday Cup",
      format: "knockout",
      seats: 2,
      games: 1,
    });
    for (const level of [...LEVELS, ...LEVELS.slice(2)]) await organiser.tournaments.addBot(id, level);
    await organiser.tournaments.order(id, "start");
    await studio.open(`#/screen/${id}`);
    const followed = organiser.followTournament(id);
    studio.pilot = studio.waitForBots;
    await studio.skip(120, () => followed.tournament?.round === 2 && followed.tournament.playing.length > 0);
    followed.close();
    await studio.skip(5);
    await studio.warmUp();
    await studio.caption("Live tournaments, with a screen for the room");
    await studio.film(3.5);
  });
}
