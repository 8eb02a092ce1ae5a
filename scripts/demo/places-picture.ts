import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PLACES } from "@zmeika/protocol";
import type { Browser } from "playwright-core";
import { Camera } from "./camera.ts";
import { Footage, shotsOf } from "./footage.ts";
import { matchIn } from "./pilots.ts";
import { Studio } from "./studio.ts";

/** Makes one picture of all the places, two in each row, with a match in each place. */
export async function photographPlaces(browser: Browser, file: string): Promise<void> {
  const footage = new Footage("places");
  for (const place of PLACES) {
    await Studio.use(
      await Camera.open(browser, footage),
      { width: 19, height: 17, speed: 10 },
      async (studio) => {
        const game = await studio.extras.create("match", { watch: true, players: 4, bots: "expert", place });
        await studio.open(`#/game/${game.roomId}`);
        await studio.click("Watch");
        await studio.reach(studio.page.getByRole("timer"));
        studio.pilot = studio.waitForBots;
        await studio.skip(40, () => matchIn(studio).snakes.reduce((sum, { score }) => sum + score, 0) >= 16);
        await studio.warmUp();
        await studio.page.locator("main").evaluate((main) => (main.style.opacity = "0"));
        // This is long enough for the snakes to leave tracks.
        await studio.film(0.5);
        footage.cut();
        await game.leave();
      },
    );
  }
  footage.keep();
  const inputs = shotsOf("places").flatMap(({ folder }) => ["-i", join(folder, "0011.jpg")]);
  const grid = `xstack=inputs=${PLACES.length}:grid=2x${Math.ceil(PLACES.length / 2)},scale=1920:-1`;
  execFileSync(
    "ffmpeg",
    ["-y", "-loglevel", "error", ...inputs, "-filter_complex", grid, "-q:v", "4", file],
    { stdio: "inherit" },
  );
}
