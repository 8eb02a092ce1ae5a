import type { OwnPlayer } from "../../app/own-player.ts";
import { LESSON_IDS } from "./lessons.ts";

/** Lessons lie in the player's own folder, so that the next pupil at this computer does not inherit them. */
type Owner = Pick<OwnPlayer, "storage" | "folder">;

/** The ids are in the order of the lessons. */
export function passedBy({ storage, folder }: Owner): string[] {
  storage.track();
  const stored = storage.read(`${folder}/lessons`);
  return LESSON_IDS.filter((id) => stored[id] === true);
}

/** Ignores an id that is not a lesson's. */
export function markPassed(player: Owner, ids: readonly string[]): void {
  const before = passedBy(player);
  const all = LESSON_IDS.filter((id) => before.includes(id) || ids.includes(id));
  if (all.length > before.length)
    player.storage.write(`${player.folder}/lessons`, Object.fromEntries(all.map((id) => [id, true])));
}
