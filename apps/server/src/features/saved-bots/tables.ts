import type { BotLanguage, SavedBot } from "@zmeika/protocol";
import { storedCode } from "../../platform/code/code-input.ts";
import { isoTime } from "../../platform/store/tables.ts";

export interface SavedBotRow {
  player: string;
  id: string;
  name: string;
  language: BotLanguage;
  revision: number;
  created_at: number;
  saved_at: number;
  /** The bot was last saved or listed at about this time. */
  used_at: number;
  bytes: number;
  code: Buffer;
}

export interface BotVersionRow {
  player: string;
  bot: string;
  number: number;
  created_at: number;
  language: BotLanguage;
  conflict: number;
  bytes: number;
  code: Buffer;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    saved_bots: SavedBotRow;
    bot_versions: BotVersionRow;
  }
}

export function savedBotOf({ id, name, language, code, revision, saved_at }: SavedBotRow): SavedBot {
  return { id, name, language, code: storedCode(code), revision, savedAt: isoTime(saved_at) };
}
