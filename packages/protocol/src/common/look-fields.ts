import { t } from "@colyseus/schema";
import { type Look, lookOf } from "./appearance.ts";

interface LookFields {
  readonly pattern: string;
  /** In a seat, `head` is a cell. */
  readonly headShape: string;
}

export const LOOK_FIELDS = { pattern: t.string().default(""), headShape: t.string().default("") };

export function lookFields({ pattern, head }: Look): LookFields {
  return { pattern, headShape: head };
}

export function readLook(seat: number, { pattern, headShape }: LookFields): Look {
  return lookOf(seat, { pattern, head: headShape });
}
