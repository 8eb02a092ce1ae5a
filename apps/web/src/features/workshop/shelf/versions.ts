import { MOST_BOT_VERSIONS } from "@zmeika/client";

export interface Version {
  /** This is in milliseconds since 1970. */
  readonly at: number;
  readonly code: string;
  /** The server needs no copy of this version any more. */
  readonly isSent?: boolean;
}

/** A browser gives a site about five million characters, so a large bot has fewer versions. */
const MOST_CHARACTERS = 256 * 1024;
const NEWEST_KEPT = 3;

/** Sorts the versions with the newest first, and drops repeats. Past the limits, the gaps grow with age. */
export function thinned(versions: readonly Version[]): Version[] {
  const kept = [...versions]
    .sort((a, b) => b.at - a.at)
    .filter(({ code }, index, all) => code !== all[index + 1]?.code);
  const now = kept[0]?.at ?? 0;
  const isTooMuch = (): boolean =>
    kept.length > MOST_BOT_VERSIONS || kept.reduce((sum, { code }) => sum + code.length, 0) > MOST_CHARACTERS;
  while (kept.length > NEWEST_KEPT && isTooMuch()) {
    // Dropping a version leaves a gap between its neighbours. The oldest has no such gap, so it goes last.
    const gaps = kept
      .map(
        ({ at }, index) => ((kept[index - 1]?.at ?? 0) - (kept[index + 1]?.at ?? -Infinity)) / (now - at + 1),
      )
      .slice(NEWEST_KEPT);
    kept.splice(NEWEST_KEPT + gaps.indexOf(Math.min(...gaps)), 1);
  }
  return kept;
}
