import { createHash } from "node:crypto";
import { type DefaultName, isSameName, MAX_NAME_LENGTH, type Named } from "@zmeika/protocol";
import type { Player } from "./player.ts";

/** The server's bots get these names, by seat. */
export const BOT_NAMES = ["Boa", "Cobra", "Mamba", "Viper"] as const;

/** A player who has deleted their data is shown under this name. */
export const NAMELESS: Named = { name: "Player", unnamed: true };

/** Describes the name for a player who gave none. The number is used if it is free. */
export interface Fallback {
  readonly word: DefaultName;
  readonly number?: number;
}

/** Returns the wanted name or the fallback. If that name is taken, the lowest free number is added. */
export function distinctName(wanted: string, { word, number }: Fallback, taken: readonly Named[]): Named {
  const unnamed = wanted === "";
  const numbered = (copy: number): string => numberedName(wanted || word, copy);
  const isNumbered = unnamed && number !== undefined;
  let name = isNumbered ? numbered(number) : wanted || word;
  for (let copy = isNumbered ? 1 : 2; taken.some((other) => isSameName(other, { name, unnamed })); copy++)
    name = numbered(copy);
  return { name, unnamed };
}

export function numberedName(name: string, copy: number): string {
  const suffix = ` ${copy}`;
  const letters = Array.from(name).slice(0, MAX_NAME_LENGTH - suffix.length);
  return letters.join("").trimEnd() + suffix;
}

/** Whoever plays alone would get the same default name, so a run's player gets a number that stays with them. */
export function lastingName({ id, kind }: Player): Named {
  const number = 1000 + (createHash("sha256").update(id).digest().readUInt32BE() % 9000);
  return { name: numberedName(kind === "bot" ? "Bot" : "Player", number), unnamed: true };
}
