import type { Camera } from "../camera.ts";
import { FPS } from "../footage.ts";
import { type Piece, showCard } from "../overlays.ts";
import { Studio } from "../studio.ts";

const NAME = { text: "Zmeika", style: "font-size: 140px; font-weight: 1000; line-height: 1; color: #a5e86c" };
const PLAIN = "font-size: 36px; font-weight: 800";
const COMMAND = "font: bold 48px monospace; padding: 14px 40px; border-radius: 18px; background: #000c";

/** Shows one still frame of the lobby's background, without the menu. */
export async function showGarden(studio: Studio): Promise<void> {
  await studio.warmUp();
  await studio.page
    .locator("main, .site-bar")
    .evaluateAll((parts) => parts.forEach((part) => (part.style.opacity = "0")));
}

function card(camera: Camera, seconds: number, lines: readonly Piece[]): Promise<void> {
  return Studio.use(camera, {}, async (studio) => {
    await showGarden(studio);
    await showCard(studio.page, lines);
    await camera.shoot(seconds * FPS);
  });
}

export function title(camera: Camera): Promise<void> {
  return card(camera, 3, [NAME, { text: "Multiplayer Snake in 3D, against people and bots", style: PLAIN }]);
}

export function end(camera: Camera): Promise<void> {
  return card(camera, 3.5, [
    NAME,
    { text: "npm start", style: COMMAND },
    { text: "Play, host a game, or write a bot of your own", style: PLAIN },
  ]);
}
