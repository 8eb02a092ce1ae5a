import { matchMaker } from "@colyseus/core";
import { LADDER_KINDS, LADDER_PERIODS, LADDER_ROOM, plainText, refusalFor } from "@zmeika/protocol";
import { Router } from "express";
import * as z from "zod";
import { checkInput, cursorShape } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { bearerOf } from "../../platform/players/bearer.ts";
import { withParts } from "../../platform/rooms/base-room.ts";
import type { Reservation, Search } from "../../platform/rooms/find-room.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import type { Queries } from "../../platform/store/store.ts";
import { type Applicant, Duels } from "./duels.ts";
import { LadderRoom, QUEUE_CHARGE } from "./ladder-room.ts";
import type * as lookUps from "./look-ups.ts";
import type * as queries from "./queries.ts";
import type { Cursor } from "./queries.ts";
import { isRatedMatch, mayPlayRated } from "./rated-matches.ts";

const ladderShape = z.object({
  kind: z.enum(LADDER_KINDS).optional(),
  period: z.enum(LADDER_PERIODS).optional(),
  next: cursorShape(/^\d{1,9}~-?\d{1,9}(\.\d{1,20})?~[\w-]{1,32}$/)
    .transform((text): Cursor => {
      const [rank, standing, id = ""] = text.split("~");
      return { rank: Number(rank), standing: Number(standing), id };
    })
    .optional(),
});

export const queriesIn = "ladder";
export const lookUpsIn = queriesIn;

/** One room holds the queue for all processes. Each match is opened in the process that let its first player in. */
export function create(platform: Platform): FeatureParts {
  const { store, records, clock, rooms } = platform;
  const duels = new Duels(platform);
  const ladder: RoomType = {
    room: withParts(LadderRoom, { clock, rooms, duels }),
    enter: (search) => enterQueue(search, platform),
  };
  records.isRated = (match) => isRatedMatch(match, platform);
  return {
    rooms: { [LADDER_ROOM]: ladder },
    api: ladderRoutes(store.queries()),
    start: () => duels.start(),
  };
}

async function enterQueue(
  { options, address }: Search,
  { identities, store, archive, config, finder, rooms }: Platform,
): Promise<Reservation> {
  // The queue may be elsewhere, but this process would have to open the match.
  if (rooms.isDraining) throw refusalFor("serverStopping");
  const entrant = await identities.admit(options, address);
  const { min, max } = config.offer.ranges.players;
  const pairingData = await store.queries<typeof lookUps>().pairingDataOf(entrant.player.id);
  if (min > 2 || max < 2) throw refusalFor("noDuels");
  if (!pairingData) throw refusalFor("nameNeededForLadder");
  // The database was away a moment ago, when the entrant was looked up.
  if (!entrant.player.account) throw refusalFor("databaseAway");
  if (!mayPlayRated(entrant.player)) throw refusalFor("botWithPersonsKey");
  archive.checkShareFor(address);
  const applicant: Applicant = { ...entrant, ...pairingData, processId: matchMaker.processId };
  return finder.named(
    [LADDER_ROOM],
    { mode: LADDER_ROOM, charge: QUEUE_CHARGE, options: () => ({}) },
    applicant,
  );
}

function ladderRoutes(db: Queries<typeof queries>): Router {
  return Router()
    .get("/ladder", async (request, response) => {
      const { next, ...filter } = checkInput(ladderShape, request.query);
      response.json(await db.ladderPage(filter, next, Date.now()));
    })
    .get("/players/:name", async (request, response) => {
      const profile = await db.profileOf(plainText(request.params.name), bearerOf(request));
      if (!profile) throw refusalFor("nameNotClaimed");
      response.json(profile);
    });
}
