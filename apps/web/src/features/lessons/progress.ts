import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type OwnPlayer, useOwnPlayer } from "../../app/own-player.ts";
import { LESSON_IDS } from "./lessons.ts";
import { t } from "./text.ts";

/** Lessons lie in the player's own folder, so that the next pupil at this computer does not inherit them. */
type Owner = Pick<OwnPlayer, "storage" | "folder">;

/** The ids are in the order of the lessons. */
export function passedBy({ storage, folder }: Owner): string[] {
  storage.track();
  const stored = storage.read(`${folder}/lessons`);
  return LESSON_IDS.filter((id) => stored[id] === true);
}

/** The storage changes with each typed letter, but this list changes only with the lessons. */
export function usePassedLessons(): readonly string[] {
  const player = useOwnPlayer();
  const joined = useMemo(() => computed(() => passedBy(player).join()), [player]).value;
  return useMemo(() => joined.split(",").filter(Boolean), [joined]);
}

/** Ignores an id that is not a lesson's. */
export function markPassed(player: Owner, ids: readonly string[]): void {
  const before = passedBy(player);
  const all = LESSON_IDS.filter((id) => before.includes(id) || ids.includes(id));
  if (all.length > before.length)
    player.storage.write(`${player.folder}/lessons`, Object.fromEntries(all.map((id) => [id, true])));
}

/** An unknown id is its own title. */
export function lessonTitle(id: string): string {
  const known = LESSON_IDS.find((lesson) => lesson === id);
  return known ? t(`${known}.title`) : id;
}
