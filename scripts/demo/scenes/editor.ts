import type { Camera } from "../camera.ts";
import { showPointer } from "../overlays.ts";
import { Studio } from "../studio.ts";

const SIDE = 21;
/** Each stroke runs from one cell to another. The editor's mirror draws the other three quarters. */
const STROKES = [
  [6, 6, 9, 6],
  [6, 6, 6, 8],
  [2, 10, 4, 10],
  [10, 1, 10, 3],
] as const;

export function editor(camera: Camera): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    const { page } = studio;
    await studio.open("#/editor");
    const sheet = await page.getByRole("application").boundingBox();
    if (!sheet) throw new Error("The editor shows no drawing.");
    await page.getByRole("radio", { name: "For four" }).dispatchEvent("click");
    await studio.warmUp();
    await studio.caption("Draw a map, and play it at once");
    const pointAt = async (column: number, row: number): Promise<void> => {
      const at = {
        x: sheet.x + ((column + 0.5) * sheet.width) / SIDE,
        y: sheet.y + ((row + 0.5) * sheet.height) / SIDE,
      };
      await page.mouse.move(at.x, at.y);
      await showPointer(page, at);
    };
    for (const [fromX, fromY, toX, toY] of STROKES) {
      await pointAt(fromX, fromY);
      await page.mouse.down();
      await studio.film(0.5, (share) =>
        pointAt(fromX + share * (toX - fromX), fromY + share * (toY - fromY)),
      );
      await page.mouse.up();
    }
    await studio.film(0.6);
  });
}
