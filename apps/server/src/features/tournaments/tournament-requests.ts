import {
  entryShapes,
  MAX_REASON_LENGTH,
  MAX_TOURNAMENT_NAME_LENGTH,
  MOST_GAMES_A_PAIRING,
  MOST_SCORE,
  PLACES,
  refusalFor,
  TOURNAMENT_ADMITS,
  TOURNAMENT_FORMATS,
} from "@zmeika/protocol";
import { bySetting } from "@zmeika/rules";
import * as z from "zod";
import { checkInput, lineShape } from "../../platform/net/check-input.ts";
import { entryIdShape, newEntryId } from "../../platform/net/entry-ids.ts";
import type { Platform } from "../../platform/platform.ts";
import { playerIdOf } from "../../platform/players/player.ts";
import type { CorrectionRequest } from "./correct-result.ts";
import type { NewTournament } from "./organiser-queries.ts";
import type { Follower } from "./tournament-room.ts";

const LATEST_START_MINUTES = 14 * 24 * 60;

const requestShape = z.strictObject({
  name: lineShape(MAX_TOURNAMENT_NAME_LENGTH),
  format: z.enum(TOURNAMENT_FORMATS).default("round-robin"),
  seats: z.int().min(2).max(4).default(2),
  games: z.int().min(1).max(MOST_GAMES_A_PAIRING).default(1),
  thirdPlace: z.boolean().default(false),
  admits: z.enum(TOURNAMENT_ADMITS).default("both"),
  listed: z.boolean().default(true),
  startsInMinutes: z.number().min(0).max(LATEST_START_MINUTES).optional(),
  map: z.string().optional(),
  place: z.enum(PLACES).optional(),
  // The rules check the settings against the operator's ranges.
  settings: z
    .strictObject({ ...bySetting(() => z.unknown().optional()), map: z.string().optional() })
    .default({}),
});

const correctionShape = z.strictObject({
  scores: z.array(z.int().min(0).max(MOST_SCORE).nullable()).max(4),
  reason: lineShape(MAX_REASON_LENGTH),
});

export function correctionOf(
  body: unknown,
  { nameFilter }: Pick<Platform, "nameFilter">,
): Omit<CorrectionRequest, "game"> {
  const correction = checkInput(correctionShape, body);
  if (!nameFilter.allows(correction.reason)) throw refusalFor("reasonNotAllowed");
  return correction;
}

/** Rejects with a `Refusal`. */
export async function newTournament(
  body: unknown,
  address: string,
  { maps, nameFilter }: Pick<Platform, "maps" | "nameFilter">,
): Promise<NewTournament> {
  const request = checkInput(requestShape, body);
  const { name, format, seats, games, admits, listed, startsInMinutes, place } = request;
  const map = request.map ?? request.settings.map ?? "";
  if (!nameFilter.allows(name)) throw refusalFor("tournamentNameNotAllowed");
  const gameMap = map ? await maps.forGame(map) : null;
  // A game may have fewer players than seats, so the map must also suit two players.
  maps.settingsOn(gameMap, { ...request.settings, players: 2 });
  const { players, ...settings } = maps.settingsOn(gameMap, { ...request.settings, players: seats });
  const thirdPlace = request.thirdPlace && format === "knockout" && players === 2;
  return {
    id: newEntryId(),
    name,
    terms: { format, seats: players, games, thirdPlace, admits, settings, map, place },
    listed,
    startsAt: startsInMinutes === undefined ? null : Date.now() + startsInMinutes * 60_000,
    address,
  };
}

/** Reads the join options of the tournaments' room. Only the public id is kept, never the key. */
export function followerOf(options: unknown): Follower {
  const { tournament, key } = checkInput(
    z.object({ tournament: entryIdShape, key: entryShapes.key }),
    options,
  );
  return { tournament, player: playerIdOf(key) };
}
