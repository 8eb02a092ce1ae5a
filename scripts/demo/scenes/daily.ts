import { BRAINS } from "@zmeika/brains";
import type { Camera } from "../camera.ts";
import { FPS } from "../footage.ts";
import { matchPilot } from "../pilots.ts";
import { Studio } from "../studio.ts";

/** Films today's course, and a run against the champion's ghost. */
export function daily(camera: Camera): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    await studio.open("#/daily");
    await studio.reach(studio.page.locator(".daily"));
    await studio.warmUp();
    await studio.caption("Each day has one course for everybody");
    await camera.shoot(2 * FPS);
    await studio.page.locator(".daily-play").dispatchEvent("click");
    await studio.reach(studio.page.locator(".clock"));
    studio.pilot = matchPilot(studio, BRAINS.easy);
    await studio.skip(12);
    await studio.warmUp();
    await studio.caption("Race the best runs");
    await studio.film(2.8);
  });
}
