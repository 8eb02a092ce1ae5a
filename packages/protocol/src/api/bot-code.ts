export const BOT_LANGUAGES = ["python", "javascript"] as const;
export type BotLanguage = (typeof BOT_LANGUAGES)[number];

/** The workshop runs and the server stores a bot of at most this many bytes of UTF-8. */
export const MAX_CODE_BYTES = 64 * 1024;

/** This is one file: Python with `def move(view)`, or a JavaScript module whose default export is that function. */
export interface BotCode {
  readonly language: BotLanguage;
  readonly code: string;
}
