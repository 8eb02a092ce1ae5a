import { BRAINS } from "@zmeika/brains";
import type { Camera } from "../camera.ts";
import { matchPilot } from "../pilots.ts";
import { Studio } from "../studio.ts";

/** Films a match that goes on after its server has been stopped and started again. */
export function restart(camera: Camera): Promise<void> {
  return Studio.use(camera, { width: 15, height: 15, speed: 6 }, async (studio) => {
    const { page } = studio;
    await studio.settleIn("garden");
    await studio.click("Play against bots");
    await studio.reach(page.getByRole("timer"));
    studio.pilot = matchPilot(studio, BRAINS.champion);
    await studio.skip(30);
    await studio.warmUp();
    await studio.caption("The server restarts in the middle of a match…");
    await studio.film(1.2);

    studio.pilot = null;
    await studio.stopServer();
    await studio.reach(page.getByText("The server is restarting"));
    await studio.film(1.2);
    await studio.startServer();
    await studio.reach(page.getByText("Get ready"), 20);
    studio.pilot = matchPilot(studio, BRAINS.champion);
    await studio.skip(1.8);
    await studio.caption("…and the match goes on");
    await studio.film(2.8);
  });
}
