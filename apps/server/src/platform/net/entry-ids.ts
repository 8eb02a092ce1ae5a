import { randomInt } from "node:crypto";
import { idInEntryCode } from "@zmeika/protocol";
import * as z from "zod";

/** People copy an id from a screen, so no two of these letters look alike. */
const LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";
const LENGTH = 8;

/** Reads an id as a person has typed it. */
export const entryIdShape = z.string().max(64).transform(idInEntryCode);

export function newEntryId(): string {
  return Array.from({ length: LENGTH }, () => LETTERS.charAt(randomInt(LETTERS.length))).join("");
}
