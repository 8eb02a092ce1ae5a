import { randomInt } from "node:crypto";
import {
  entryShapes,
  MAX_TOURNAMENT_NAME_LENGTH,
  MOST_GAMES_A_PAIRING,
  PLACES,
  plainText,
  Refusal,
  refusalFor,
  TOURNAMENT_ADMITS,
  TOURNAMENT_FORMATS,
} from "@zmeika/protocol";
import { bySetting, SettingError, settingsOnMap } from "@zmeika/rules";
import { z } from "zod";
import type { Context } from "../context.ts";
import { playerIdOf } from "../players/player.ts";
import { checkOptions } from "../rooms/join-options.ts";
import type { NewTournament } from "./organiser-queries.ts";
import type { Follower } from "./tournament-room.ts";

/** An id is typed from a screen, so none of these looks like another. */
const ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";
const ID_LENGTH = 8;
const LATEST_START_MINUTES = 14 * 24 * 60;

export const idShape = z
  .string()
  .max(64)
  .transform((id) => plainText(id).toLowerCase());

const requestShape = z.strictObject({
  name: z.string().transform(plainText).pipe(z.string().min(1).max(MAX_TOURNAMENT_NAME_LENGTH)),
  format: z.enum(TOURNAMENT_FORMATS).default("round-robin"),
  seats: z.int().min(2).max(4).default(2),
  games: z.int().min(1).max(MOST_GAMES_A_PAIRING).default(1),
  admits: z.enum(TOURNAMENT_ADMITS).default("both"),
  listed: z.boolean().default(true),
  startsInMinutes: z.number().min(0).max(LATEST_START_MINUTES).optional(),
  map: z.string().optional(),
  place: z.enum(PLACES).optional(),
  // The rules check these, against the operator's ranges.
  settings: z
    .strictObject({ ...bySetting(() => z.unknown().optional()), map: z.string().optional() })
    .default({}),
});

/** Rejects with a `Refusal`. */
export async function newTournament(
  body: unknown,
  address: string,
  { maps, offer, nameFilter }: Context,
): Promise<NewTournament> {
  const request = checkOptions(requestShape, body);
  const {
    name,
    format,
    seats,
    games,
    admits,
    listed,
    startsInMinutes,
    place,
    map = request.settings.map ?? "",
  } = request;
  if (!nameFilter.allows(name)) throw refusalFor("badName");
  const ground = map ? await maps.forGame(map) : null;
  try {
    // A table may be short of its seats, down to a duel.
    settingsOnMap({ ...request.settings, players: 2 }, ground, offer);
    const { players, ...settings } = settingsOnMap({ ...request.settings, players: seats }, ground, offer);
    return {
      id: Array.from({ length: ID_LENGTH }, () => ID_LETTERS.charAt(randomInt(ID_LETTERS.length))).join(""),
      name,
      terms: { format, seats: players, games, admits, settings, map, place },
      listed,
      startsAt: startsInMinutes === undefined ? null : Date.now() + startsInMinutes * 60_000,
      address,
    };
  } catch (problem) {
    throw problem instanceof SettingError ? new Refusal("invalid", problem.message) : problem;
  }
}

/** From the join options of the tournaments' room. The key goes no further. */
export function followerOf(options: unknown): Follower {
  const { tournament, key } = checkOptions(z.object({ tournament: idShape, key: entryShapes.key }), options);
  return { tournament, player: playerIdOf(key) };
}
