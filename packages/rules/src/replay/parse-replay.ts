import * as z from "zod/mini";
import { bySetting, SETTINGS } from "../match/settings.ts";
import {
  checkReplaySize,
  PRESENCE_CHANGES,
  type Replay,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  ReplayError,
} from "./replay.ts";

function replayShape(): z.ZodMiniType<Replay> {
  const count = z.int().check(z.nonnegative());
  const number = z.number();
  const cell = z.tuple([count, count]);
  const name = z.string().check(z.regex(/^[^\p{Cc}\p{Bidi_Control}]{0,255}$/u));
  return z.object({
    format: z.literal(REPLAY_FORMAT),
    version: z.literal([1, 2, 3, REPLAY_VERSION]),
    settings: z.object(
      bySetting((setting) => {
        const { inOlderReplays } = SETTINGS[setting];
        return inOlderReplays === undefined ? number : z._default(number, inOlderReplays);
      }),
    ),
    map: z.nullable(z.object({ name, text: z.string() })),
    place: z.optional(z.string()),
    players: z.array(
      z.object({
        name,
        unnamed: z.optional(z.boolean()),
        pattern: z.optional(z.string()),
        head: z.optional(z.string()),
        moves: z.string().check(z.regex(/^[urdl.]*$/)),
        score: count,
      }),
    ),
    apples: z.array(z.tuple([count, cell])),
    respawns: z.array(z.tuple([count, count, z.tuple([cell, cell, cell])])),
    presence: z.array(z.tuple([count, count, z.enum(PRESENCE_CHANGES)])),
  });
}

/** Checks the file's format and throws a `ReplayError` if it is wrong. `ReplayIndex` checks the moves. */
export function parseReplay(text: string): Replay {
  checkReplaySize(text.length);
  const json = parseJson(text.trim());
  const { data: head } = z.object({ format: z.literal(REPLAY_FORMAT), version: z.int() }).safeParse(json);
  if (!head) throw foreign();
  if (head.version > REPLAY_VERSION) {
    throw new ReplayError("newer", `This replay is of version ${head.version}. Update Zmeika to open it.`);
  }
  const { data, error } = replayShape().safeParse(json);
  if (error)
    throw new ReplayError("damaged", `This replay is damaged at ${error.issues[0]?.path.join(".") ?? ""}.`);
  return data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 8).includes("\0") && text.slice(0, 400).replaceAll("\0", "").includes(REPLAY_FORMAT))
      throw new ReplayError("encoding", "This replay is not plain text. Save it as UTF-8.");
    const opening = `{"format":"${REPLAY_FORMAT}"`;
    const start = text.slice(0, 80).replace(/\s/g, "");
    if (!start.startsWith(opening) && !opening.startsWith(start)) throw foreign();
    throw new ReplayError("truncated", "This replay is cut short or garbled. Save it again.");
  }
}

function foreign(): ReplayError {
  return new ReplayError("foreign", "This file is not a Zmeika replay.");
}
