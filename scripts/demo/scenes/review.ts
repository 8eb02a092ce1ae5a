import { BRAINS } from "@zmeika/brains";
import type { Camera } from "../camera.ts";
import { matchIn, matchPilot } from "../pilots.ts";
import { Studio } from "../studio.ts";

const SETTINGS = { width: 15, height: 15, speed: 6, duration: 40 };

/** Films the review of a match that a weak player has lost. */
export function review(camera: Camera): Promise<void> {
  return Studio.use(camera, SETTINGS, async (studio) => {
    await studio.settleIn("temple", { players: 2 });
    await studio.click("Play against bots");
    await studio.reach(studio.page.getByRole("timer"));
    studio.pilot = matchPilot(studio, BRAINS.easy);
    await studio.skip(2 * SETTINGS.duration, () => matchIn(studio).outcome !== null);
    studio.pilot = null;
    await studio.reach(studio.page.getByRole("button", { name: "Review" }));
    await studio.click("Review");
    await studio.reach(studio.page.getByRole("button", { name: "Try it from here" }));
    await studio.warmUp();
    await studio.caption("Review a match, and see the better move", "top");
    await studio.film(2.2);
    await studio.page.keyboard.press("2");
    await studio.film(2.2);
  });
}
