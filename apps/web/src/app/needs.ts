import { IS_STATIC_SITE } from "./hosting.ts";
import { useOwnPlayer } from "./own-player.ts";

/** This says what each entry of the first screen and the sections needs. The others need nothing. */
const NEEDS = {
  games: "server",
  daily: "server",
  code: "database",
  rated: "database",
  tournaments: "database",
  records: "database",
  classes: "database",
} as const satisfies Record<string, "server" | "database">;

export type Entry = keyof typeof NEEDS;

/** Returns a function that tells whether to show an entry. Entries stay until the server says otherwise. */
export function useOffered(): (entry: Entry) => boolean {
  const hasDatabase = useOwnPlayer().features.value?.database !== false;
  const has = { server: !IS_STATIC_SITE, database: !IS_STATIC_SITE && hasDatabase };
  return (entry) => has[NEEDS[entry]];
}
