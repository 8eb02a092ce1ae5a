import { MAX_MAP_BYTES, MAX_MAP_NAME_LENGTH, type MapText, plainText, Refusal } from "@zmeika/protocol";
import { MapError, readMap } from "@zmeika/rules";
import express, { Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { Allowance } from "../net/allowance.ts";
import { bearerOf, requireBearer } from "../net/bearer.ts";
import type { ClientAddresses } from "../net/client-address.ts";
import { checkOptions } from "../rooms/join-options.ts";

/** Each try of a drawing is one, and a classroom tries often. */
const UPLOADS_A_MINUTE = 120;

const uploadShape = z.object({
  name: z.string().transform(plainText).pipe(z.string().max(MAX_MAP_NAME_LENGTH)).default(""),
  list: z.enum(["yes", "no"]).default("yes"),
});

/** Mount it before the JSON parser, which would take a map's body. */
export function mapRoutes(
  { maps, store, sanctions, limits, metrics }: Context,
  addresses: ClientAddresses,
): Router {
  const inAMinute = new Allowance(UPLOADS_A_MINUTE, "minute", "post # maps");
  const inADay = new Allowance(limits.maxMapsPerAddress, "day", "post # maps");
  return Router()
    .post("/maps", express.raw({ limit: MAX_MAP_BYTES, type: () => true }), async (request, response) => {
      if (!maps.takesUploads) throw new Refusal("forbidden", "This server takes no maps.");
      const [keyId, address] = [bearerOf(request), addresses.of(request)];
      const { name, list } = checkOptions(uploadShape, request.query);
      sanctions.checkBan(keyId ?? "", address);
      await inAMinute.take(address);
      await inADay.take(address);
      try {
        const map = readMap(new TextDecoder().decode(request.body as Buffer | undefined), "map");
        response.json(await maps.post(map, { keyId: list === "yes" ? keyId : undefined, name }));
      } catch (error) {
        if (!(error instanceof MapError)) throw error;
        const { code } = metrics.refused(new Refusal("invalid", error.message));
        response
          .status(code)
          .json({ code, error: error.message, problems: error.problems, place: error.place });
      }
    })
    .get("/maps/:id", async ({ params: { id } }, response) => {
      const map = await maps.find(id);
      if (!map) throw new Refusal("gone", "This server does not have that map, or no longer.");
      response.json({ id, text: map.text } satisfies MapText);
    })
    .get("/me/maps", async (request, response) => {
      response.json({ maps: await store.run("ownMaps", requireBearer(request)) });
    })
    .delete("/me/maps/:id", async (request, response) => {
      await store.run("unlistMap", requireBearer(request), plainText(request.params.id));
      response.json({});
    });
}
