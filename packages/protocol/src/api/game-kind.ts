import { isClassic, type SettingName, type Settings } from "@zmeika/rules";

/** This stands for a rival who is not one of the server's bots. */
export const ANY_PLAYER = "player";

/** These settings hardly change what a player can score. Any other setting makes a kind of its own. */
type Minor = "respawnPause" | "headStart" | "stallLimit";

/** Scores can be compared if they were made in the same kind of game. */
export interface GameKind extends Pick<Settings, Exclude<SettingName, Minor>> {
  readonly classic: boolean;
  /** This is the map's name. It is empty for an open field. */
  readonly map: string;
  /** Lists the levels of the server's bots, and `ANY_PLAYER` for all other rivals. Each comes once, sorted. */
  readonly rivals: readonly string[];
  /** A program steered the snake. */
  readonly bot: boolean;
}

/** Each of `rivals` is the level of one of the server's bots, or null. */
export function gameKindOf(
  settings: Settings,
  map: string,
  rivals: readonly (string | null)[],
  bot: boolean,
): GameKind {
  const { width, height, players, duration, speed, hunters } = settings;
  return {
    classic: isClassic(settings, map),
    width,
    height,
    players,
    duration,
    speed,
    hunters,
    map,
    rivals: [...new Set(rivals.map((level) => level ?? ANY_PLAYER))].sort(),
    bot,
  };
}

/** The database holds keys made from this list, so a change needs a migration. */
const FIELDS = [
  "classic",
  "bot",
  "width",
  "height",
  "players",
  "duration",
  "speed",
  "hunters",
  "map",
  "rivals",
] as const;

export function kindKey(kind: GameKind): string {
  return JSON.stringify(FIELDS.map((field) => kind[field]));
}

export function kindFromKey(key: string): GameKind {
  const values = JSON.parse(key) as unknown[];
  return Object.fromEntries(FIELDS.map((field, index) => [field, values[index]])) as unknown as GameKind;
}
