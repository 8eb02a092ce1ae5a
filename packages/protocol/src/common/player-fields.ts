import { t } from "@colyseus/schema";
import { type Look, lookOf } from "./appearance.ts";

interface LookFields {
  readonly pattern: string;
  /** This field is not called `head`, because a seat's `head` is a cell. */
  readonly headShape: string;
}

export const LOOK_FIELDS = { pattern: t.string().default(""), headShape: t.string().default("") };

export function lookFields({ pattern, head }: Look): LookFields {
  return { pattern, headShape: head };
}

export function readLook(seat: number, { pattern, headShape }: LookFields): Look {
  return lookOf(seat, { pattern, head: headShape });
}

/** The fields of a `PlayerName`, for the schemas that hold one. */
export const NAME_FIELDS = {
  player: t.string().default(""),
  name: t.string().default(""),
  claimed: t.boolean().default(false),
  unnamed: t.boolean().default(false),
};
