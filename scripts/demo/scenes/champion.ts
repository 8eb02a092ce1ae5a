import { BRAINS } from "@zmeika/brains";
import type { Camera } from "../camera.ts";
import { matchIn, matchPilot } from "../pilots.ts";
import { Studio } from "../studio.ts";

export function champion(camera: Camera): Promise<void> {
  return Studio.use(camera, { width: 14, height: 14, speed: 7 }, async (studio) => {
    await studio.click("Create game");
    await studio.page.getByRole("button", { name: "Create", exact: true }).click();
    await studio.page.getByRole("heading", { name: "Waiting for players" }).waitFor();
    await studio.page.getByRole("radio", { name: "Champion" }).dispatchEvent("click");
    await studio.click("Fill with bots");
    await studio.page.getByRole("timer").waitFor();
    studio.pilot = matchPilot(studio, BRAINS.easy);
    await studio.skip(70, () => {
      const [own = 0, rival = 0] = matchIn(studio).snakes.map(({ score }) => score);
      return rival >= 12 && rival >= own + 3;
    });
    await studio.warmUp();
    await studio.caption("Bots come in five levels. Cobra is the champion");
    await studio.film(3.5);
    await studio.caption("It weighs each move's worth against its risk");
    await studio.film(3.5);
  });
}
