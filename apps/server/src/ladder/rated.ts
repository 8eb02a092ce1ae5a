import { SETTING_NAMES, type Settings } from "@zmeika/rules";
import type { Context } from "../context.ts";
import type { Player } from "../players/player.ts";

interface Game {
  readonly settings: Settings;
  readonly map: string;
  readonly private: boolean;
  /** Of its creator. */
  readonly address: string;
}

/** Whether the next match of such a room is rated, given the right players. */
export function mayBeRated(game: Game, { store, archive, offer }: Context): boolean {
  const isDefault = SETTING_NAMES.every(
    (name) => name === "players" || game.settings[name] === offer.defaults[name],
  );
  return store.exists && archive.hasShareFor(game.address) && isDefault && game.map === "" && !game.private;
}

/** Different named players and the server's bots, with at least one of the first and somebody to beat. */
export function areRatedPlayers(players: readonly Player[]): boolean {
  const visitors = players.filter(({ kind }) => kind !== "server-bot");
  const accounts = new Set(visitors.map(({ account }) => account?.id));
  return (
    players.length > 1 &&
    accounts.size > 0 &&
    accounts.size === visitors.length &&
    visitors.every(mayPlayRated)
  );
}

/** A program under a person's name would put its wins into the people's table. */
export function mayPlayRated({ kind, account }: Player): boolean {
  return account !== undefined && !(kind === "bot" && account.isPerson);
}
