import { BOT_LANGUAGES, failsWith, MAX_BOT_NAME_LENGTH, MAX_CODE_BYTES, refusalFor } from "@zmeika/protocol";
import * as z from "zod";
import { checkInput, lineShape } from "../net/check-input.ts";

/** Ordinary text at most doubles in JSON. Control characters take six bytes each, and would swell every reply. */
function fitsLimit(code: string): boolean {
  return Buffer.byteLength(code) <= MAX_CODE_BYTES && JSON.stringify(code).length <= 2 * (MAX_CODE_BYTES + 1);
}

export const botShape = z.object({
  name: lineShape(MAX_BOT_NAME_LENGTH),
  language: z.enum(BOT_LANGUAGES),
  code: z
    .string()
    .refine(fitsLimit, failsWith("codeTooLong", `at most ${MAX_CODE_BYTES} bytes`, { most: MAX_CODE_BYTES })),
});

/** Reads the number of a version or of a game from a path. */
export const numberShape = z.coerce.number().int().min(0).max(1e9);

/** Parses and checks a large body. Call this on the database's thread, where the work delays no tick. */
export function checkUpload<Data>(shape: z.ZodType<Data>, body: Uint8Array | undefined): Data {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw refusalFor("malformedRequest");
  }
  return checkInput(shape, json);
}

/** Code is stored as bytes, because a text in Postgres cannot hold the character NUL. */
export function storedCode(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString();
}
