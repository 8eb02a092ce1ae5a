import type { Camera } from "../camera.ts";
import { Studio } from "../studio.ts";

const LOOKS = [
  ["Zigzag", "Dragon"],
  ["Hearts", "Unicorn"],
  ["Stars", "Wizard"],
] as const;

export function wardrobe(camera: Camera): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    await studio.open("#/snake");
    await studio.page.getByRole("radio", { name: "Zigzag" }).waitFor();
    await studio.warmUp();
    await studio.caption("Pick a pattern and a head");
    for (const look of LOOKS) {
      for (const name of look) await studio.page.getByRole("radio", { name }).dispatchEvent("click");
      await studio.film(1);
    }
  });
}
