import { type Level, LEVELS } from "@zmeika/brains";
import type { BotCode, ClassEntry, NamedBot } from "@zmeika/client";
import { strToU8, zipSync } from "fflate";
import type { Brain } from "../../engine/brain.ts";
import { fileNameOf } from "../../engine/file-name.ts";

/** Windows refuses these names with any ending. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/** An Entrant is a pupil's bot or a level, under the name that `zmeika tournament` would give it. */
export type Entrant = Brain & { readonly pupil: string | null };

/**
 * The names and their order decide the lot and the seats. So both are those that the command finds in the folder of
 * `zipOf`, and the levels follow.
 */
export function entrantsOf(entries: readonly ClassEntry[], levels: readonly Level[]): Entrant[] {
  return [...botsOf(entries), ...levels.map((level) => ({ name: level, level, pupil: null }))];
}

export function zipOf(
  title: string,
  entries: readonly ClassEntry[],
): { name: string; text: Uint8Array<ArrayBuffer> } {
  const folder = safeName(title, "class");
  const files = botsOf(entries).map((bot) => [`${folder}/${fileOf(bot)}`, strToU8(bot.code)] as const);
  return { name: `${folder}.zip`, text: new Uint8Array(zipSync(Object.fromEntries(files))) };
}

function botsOf(entries: readonly ClassEntry[]): (Entrant & BotCode)[] {
  // Windows and macOS do not tell capitals from small letters.
  const folded = (name: string): string => name.toUpperCase().toLowerCase();
  const taken = new Set<string>(LEVELS);
  return entries
    .map(({ pupil, bot: { language, code } }) => {
      const wanted = safeName(pupil.name, "pupil");
      let name = wanted;
      for (let copy = 2; taken.has(folded(name)); copy++) name = `${wanted} (${copy})`;
      taken.add(folded(name));
      return { name, language, code, pupil: pupil.id };
    })
    .sort((a, b) => (fileOf(a) < fileOf(b) ? -1 : 1));
}

function fileOf(bot: NamedBot): string {
  // Only the ending is taken, because a pupil's name keeps its spaces.
  return fileNameOf(bot).replace(/^[^.]*/, () => bot.name);
}

/** Keeps only words, so that no system and no command reads a path, an ending, a flag or a hidden file into a name. */
function safeName(text: string, fallback: string): string {
  const name =
    text
      .normalize()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*/gu)
      ?.join(" ") ?? fallback;
  return DEVICE.test(name) || name === "venv" ? `${name} ${fallback}` : name;
}
