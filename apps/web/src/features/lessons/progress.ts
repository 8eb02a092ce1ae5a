import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type OwnPlayer, useOwnPlayer } from "../../app/own-player.ts";
import { LESSON_IDS } from "./lessons.ts";
import { t } from "./text.ts";

/** Lessons lie in the player's own folder, so that the next pupil at this computer does not inherit them. */
const owner = signal<OwnPlayer | null>(null);

function storedBy({ storage, folder }: OwnPlayer): string[] {
  const stored = storage.read(`${folder}/lessons`);
  return LESSON_IDS.filter((id) => stored[id] === true);
}

/** The storage changes with each typed letter, but this text changes only with the lessons. */
const joined = computed(() => {
  const player = owner.value;
  player?.storage.track();
  return player ? storedBy(player).join() : "";
});

/** The ids are in the order of the lessons. The list is empty until the lessons' panel has been shown. */
export const passedLessons: ReadonlySignal<readonly string[]> = computed(() =>
  joined.value.split(",").filter(Boolean),
);

export function usePassedLessons(): readonly string[] {
  const player = useOwnPlayer();
  useLayoutEffect(() => void (owner.value = player), [player]);
  return owner.value ? passedLessons.value : storedBy(player);
}

/** Ignores an id that is not a lesson's. */
export function markPassed(ids: readonly string[]): void {
  const player = owner.peek();
  if (!player) return;
  const before = storedBy(player);
  const all = LESSON_IDS.filter((id) => before.includes(id) || ids.includes(id));
  if (all.length > before.length)
    player.storage.write(`${player.folder}/lessons`, Object.fromEntries(all.map((id) => [id, true])));
}

/** An unknown id is its own title. */
export function lessonTitle(id: string): string {
  const known = LESSON_IDS.find((lesson) => lesson === id);
  return known ? t(`${known}.title`) : id;
}
