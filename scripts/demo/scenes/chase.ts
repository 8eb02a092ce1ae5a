import { BRAINS } from "@zmeika/brains";
import type { Camera } from "../camera.ts";
import { matchPilot } from "../pilots.ts";
import { Studio } from "../studio.ts";

export function chase(camera: Camera): Promise<void> {
  return Studio.use(camera, { speed: 6 }, async (studio) => {
    await studio.settleIn("temple");
    await studio.click("Chase");
    await studio.reach(studio.page.getByRole("timer"));
    studio.pilot = matchPilot(studio, BRAINS.champion);
    await studio.skip(16);
    await studio.warmUp();
    await studio.caption("Chase: outrun the hunters in a maze");
    await studio.film(2.8);
    await studio.click("Distance numbers");
    await studio.caption("The numbers show how the hunters find you");
    await studio.film(2);
  });
}
