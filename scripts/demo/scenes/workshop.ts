import type { Camera } from "../camera.ts";
import { Studio } from "../studio.ts";

const TYPED = `print("mark", view["apple"], "yellow")`;
const TYPING_SECONDS = 1.6;

/** Films a pupil who adds a line to the Python starter, and runs it. */
export function workshop(camera: Camera): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    const { page } = studio;
    await studio.open("#/workshop");
    await studio.reach(page.locator(".cm-content"));
    await page.getByRole("radio", { name: "Game", exact: true }).dispatchEvent("click");
    await page.locator(".cm-line", { hasText: "def move" }).click();
    await page.keyboard.press("End");
    await page.keyboard.press("Enter");
    await studio.warmUp();
    await studio.caption("Write a bot in the browser, in Python or JavaScript");
    let typed = 0;
    await studio.film(TYPING_SECONDS, async (share) => {
      const due = Math.round(share * TYPED.length);
      await page.keyboard.type(TYPED.slice(typed, due));
      typed = Math.max(typed, due);
    });
    await page.keyboard.press("Control+Enter");
    await studio.reach(page.locator(".transport"));
    await studio.skip(6);
    await studio.warmUp();
    await studio.caption("Run it, and see what it saw on every tick");
    await studio.film(3);
  });
}
