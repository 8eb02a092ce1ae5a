import { BRAINS } from "@zmeika/brains";
import { lastTick, snakeIn } from "@zmeika/rules";
import type { Camera } from "../camera.ts";
import { matchIn, matchPilot, reckless } from "../pilots.ts";
import { Studio } from "../studio.ts";

const SETTINGS = { width: 15, height: 15, speed: 6, duration: 60 };

/** Films a four-player match from its countdown, through a crash, to its result. */
export function match(camera: Camera): Promise<void> {
  return Studio.use(camera, SETTINGS, async (studio) => {
    await studio.settleIn("orchard");
    await studio.click("Play against bots");
    await studio.reach(studio.page.getByRole("timer"));
    studio.pilot = matchPilot(studio, BRAINS.champion);
    await studio.skip(1);
    await studio.warmUp();
    await studio.caption("Four snakes, one apple");
    await studio.film(2.5);

    await studio.skip(36);
    await studio.warmUp();
    await studio.caption("Eat to grow. The highest score wins");
    await studio.film(2.8);

    const crashes = (): number => snakeIn(matchIn(studio), 0)?.crashes ?? 0;
    const before = crashes();
    studio.pilot = matchPilot(studio, (view) =>
      crashes() > before ? BRAINS.champion(view) : reckless(view),
    );
    await studio.caption("Crash, and you start again small");
    await studio.film(3);

    studio.pilot = matchPilot(studio, BRAINS.champion);
    await studio.skip(SETTINGS.duration, () => {
      const { settings, tick } = matchIn(studio);
      return lastTick(settings) - tick <= 2.2 * settings.speed;
    });
    await studio.warmUp();
    await studio.caption("The last seconds");
    await studio.film(1.3);
    await studio.caption("");
    await studio.film(6);
  });
}
