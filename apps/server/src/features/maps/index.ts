import {
  failsWith,
  isMapId,
  type MapText,
  MAX_MAP_BYTES,
  MAX_MAP_NAME_LENGTH,
  plainText,
  refusalFor,
  type RoomListing,
} from "@zmeika/protocol";
import { MapError, readMap } from "@zmeika/rules";
import express, { Router } from "express";
import * as z from "zod";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import { Allowance } from "../../platform/net/allowance.ts";
import { sendBody } from "../../platform/net/body.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import { failureOf } from "../../platform/net/errors.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { bearerOf, requireBearer } from "../../platform/players/bearer.ts";
import { closeRooms } from "../../platform/rooms/find-room.ts";
import { problemParams } from "../../platform/rooms/game-maps.ts";
import { PostedMaps } from "./posted-maps.ts";
import type * as queries from "./queries.ts";

/** The editor posts a map each time that it is tried, and a whole classroom may share one address. */
const UPLOADS_A_MINUTE = 120;

const uploadShape = z.object({
  name: z.string().transform(plainText).pipe(z.string().max(MAX_MAP_NAME_LENGTH)).default(""),
  list: z.enum(["yes", "no"]).default("yes"),
});

export const queriesIn = "maps";

export function create(platform: Platform): FeatureParts {
  const { config, maps, listings, operatorSearch } = platform;
  const posted = new PostedMaps(platform);
  const closeGamesOn = new ProcessCall("close-games-on-map", (id: string) => {
    const onIt = listings.own.filter(({ metadata }) => (metadata as RoomListing | undefined)?.map === id);
    return closeRooms(onIt.map(({ roomId }) => roomId));
  });
  if (config.mapUploads ?? true) maps.addPostedMaps((id) => posted.textOf(id));
  operatorSearch.add(async (search) => {
    const [id] = /\b[\da-f]{24}\b/.exec(search) ?? [];
    if (id === undefined) return { maps: search === "" ? await posted.latest() : [] };
    const map = await maps.find(id).catch(() => null);
    return { maps: map ? [{ id, text: map.text }] : [] };
  });
  return {
    uploads: playerRoutes(posted, platform),
    operatorRoutes: operatorRoutes(posted, closeGamesOn, platform),
    async start() {
      await Promise.all([posted.listen(), closeGamesOn.listen()]);
    },
  };
}

/** Removing a map also ends the games that are on it. */
function operatorRoutes(posted: PostedMaps, closeGamesOn: ProcessCall<string>, { log }: Platform): Router {
  return Router().delete("/moderation/api/maps/:id", async ({ params }, response) => {
    const id = checkInput(
      z.string().refine(isMapId, failsWith("badMapId", "the id of a posted map")),
      params.id,
    );
    await posted.remove(id);
    await closeGamesOn.tellAll(id);
    log.info({ map: id }, "The operator removed a map");
    response.json({});
  });
}

function playerRoutes(
  posted: PostedMaps,
  { maps, store, sanctions, limits, metrics, addresses }: Platform,
): Router {
  const db = store.queries<typeof queries>();
  const inAMinute = new Allowance(UPLOADS_A_MINUTE, "minute", "tooManyMapsAMinute");
  const inADay = new Allowance(limits.maxMapsPerAddress, "day", "tooManyMapsADay");
  return Router()
    .post("/maps", express.raw({ limit: MAX_MAP_BYTES, type: () => true }), async (request, response) => {
      if (!maps.hasPostedMaps) throw refusalFor("mapUploadsOff");
      const keyId = bearerOf(request);
      const address = addresses.of(request);
      const { name, list } = checkInput(uploadShape, request.query);
      sanctions.checkBan(keyId ?? "", address);
      await inAMinute.take(address);
      await inADay.take(address);
      try {
        const map = readMap(new TextDecoder().decode(request.body as Buffer | undefined), "map");
        response.json(await posted.post(map, { keyId: list === "yes" ? keyId : undefined, name }));
      } catch (error) {
        if (!(error instanceof MapError)) throw error;
        const refusal = metrics.refused(
          refusalFor("badMap", problemParams(error.problems[0])).worded(error.message),
        );
        response
          .status(refusal.code)
          .json({ ...failureOf(refusal), problems: error.problems, place: error.place });
      }
    })
    .get("/maps/:id", async ({ params: { id } }, response) => {
      const map = await maps.find(id);
      if (!map) throw refusalFor("mapGone");
      response.json({ id, text: map.text } satisfies MapText);
    })
    .get("/me/maps", async (request, response) => {
      sendBody(response, await store.jsonQueries<typeof queries>().ownMapList(requireBearer(request)));
    })
    .delete("/me/maps/:id", async (request, response) => {
      await db.unlistMap(requireBearer(request), plainText(request.params.id));
      response.json({});
    });
}
