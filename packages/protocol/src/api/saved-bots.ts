import type { BotCode } from "./bot-code.ts";

export const MAX_BOT_NAME_LENGTH = 40;
export const MOST_SAVED_BOTS = 20;
/** A bot keeps this many versions. The oldest go first. */
export const MOST_BOT_VERSIONS = 30;
/** A player's bots and versions take at most this much together. Their oldest versions make room for new code. */
export const MAX_SAVED_BYTES = 2 * 1024 * 1024;
/** A bot is deleted when it has been neither saved nor listed for this long. */
export const SAVED_BOT_DAYS = 365;
/** Forty pages at one address fit the limits if each saves no more often than this. */
export const SAVE_INTERVAL_MS = 3000;

/** The page makes up a bot's id, so that it can save again when a reply was lost. Each player has their own ids. */
export function isSavedBotId(id: string): boolean {
  return /^[\w-]{1,40}$/.test(id);
}

export interface NamedBot extends BotCode {
  /** The name is one line of 1 to `MAX_BOT_NAME_LENGTH` characters. Two bots may have the same name. */
  readonly name: string;
}

export interface SavedBot extends NamedBot {
  readonly id: string;
  /** This grows with each change of the name, the language or the code. */
  readonly revision: number;
  readonly savedAt: string;
}

/** The body of `PUT /api/me/saved-bots/ID`. */
export interface SaveRequest extends NamedBot {
  /** The page's text began as this revision. It is 0 for a new bot. */
  readonly revision: number;
  /** The code also becomes a version, unless the newest version has the same code. */
  readonly keepVersion?: boolean | undefined;
}

/** The reply to `PUT /api/me/saved-bots/ID`. */
export interface SaveReply {
  /** This is the revision that the server has now. */
  readonly revision: number;
  /**
   * This is null if the bot was saved. Otherwise another page has saved first, and this is its bot, which stays. The
   * code that was sent is then kept as a version with `isConflict`.
   */
  readonly newer: SavedBot | null;
}

export interface BotVersion {
  /** A bot's versions are numbered from 1, and keep their numbers when older ones go. */
  readonly number: number;
  readonly at: string;
  readonly language: BotCode["language"];
  readonly bytes: number;
  /** This code came from a page that had not seen the latest revision. */
  readonly isConflict: boolean;
}
