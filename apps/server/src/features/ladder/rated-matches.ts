import { SETTING_NAMES } from "@zmeika/rules";
import type { Platform } from "../../platform/platform.ts";
import type { Player } from "../../platform/players/player.ts";
import type { PlannedMatch } from "../../platform/records/records.ts";

/** Only a public match on an open field, with the default settings, can be rated. */
export function isRatedMatch(
  match: PlannedMatch,
  { store, archive, config }: Pick<Platform, "store" | "archive" | "config">,
): boolean {
  const isDefault = SETTING_NAMES.every(
    (name) => name === "players" || match.settings[name] === config.offer.defaults[name],
  );
  const canBeStored = store.exists && archive.hasShareFor(match.address);
  return canBeStored && isDefault && match.map === "" && !match.private && areRatedPlayers(match.players);
}

/** The players must be different named players or the server's bots. At least one must be named, and have a rival. */
function areRatedPlayers(players: readonly Player[]): boolean {
  const visitors = players.filter(({ kind }) => kind !== "server-bot");
  const accounts = new Set(visitors.map(({ account }) => account?.id));
  return (
    players.length > 1 &&
    accounts.size > 0 &&
    accounts.size === visitors.length &&
    visitors.every(mayPlayRated)
  );
}

/** A bot that played under a person's name would put its wins on the people's ladder. */
export function mayPlayRated({ kind, account }: Player): boolean {
  return account !== undefined && !(kind === "bot" && account.isPerson);
}
