import { fileURLToPath } from "node:url";
import { ACTS, type ActRequest, isMapId, nameShape, plainText } from "@zmeika/protocol";
import express, { Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { subscriberOf, UNKNOWN_ADDRESS } from "../net/client-address.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";
import { playerIdShape } from "../players/player.ts";
import { checkOptions } from "../rooms/join-options.ts";
import { closeGames } from "../tournaments/running-games.ts";

const LONGEST_MINUTES = 10 * 365 * 24 * 60;
const textShape = z.string().max(200).transform(plainText);

const actShape: z.ZodType<ActRequest> = z
  .object({
    kind: z.enum(ACTS),
    player: playerIdShape.optional(),
    address: z
      .string()
      .transform((text) => subscriberOf(text.trim().replace(/(?<=:)\/64$/, "")))
      .refine((address) => address !== UNKNOWN_ADDRESS, "an IPv4 or IPv6 address")
      .optional(),
    name: nameShape.optional(),
    minutes: z.number().positive().max(LONGEST_MINUTES).optional(),
    newName: z.string().optional(),
    reason: textShape.optional(),
  })
  .refine(({ player, address }) => !player !== !address, "Give a player or an address.")
  .refine(({ kind, player }) => kind !== "rename" || player, "Only a player can be renamed.")
  .refine(({ kind, minutes }) => kind === "kick" || minutes, "Give the minutes that it lasts.");

/** The moderation page and its requests. Mount it behind the monitor's password. */
export function operatorRoutes({ moderator, store }: Context, dist: URL): Router {
  const root = fileURLToPath(new URL("web/", dist));
  return Router()
    .use(express.json({ limit: MAX_BODY_BYTES }), (_request, response, next) => {
      response.set("Cache-Control", "no-store");
      next();
    })
    .get("/", (_request, response) => response.sendFile("moderation.html", { root }))
    .get("/api", async ({ query }, response) => {
      response.json(await moderator.overview(checkOptions(textShape, query.search ?? "")));
    })
    .post("/api/acts", async (request, response) => {
      await moderator.act(checkOptions(actShape, request.body));
      response.json({});
    })
    .delete("/api/acts/:id", async ({ params }, response) => {
      await moderator.lift(plainText(params.id));
      response.json({});
    })
    .delete("/api/maps/:id", async ({ params }, response) => {
      await moderator.removeMap(
        checkOptions(z.string().refine(isMapId, "the id of a posted map"), params.id),
      );
      response.json({});
    })
    .delete("/api/tournaments/:id", async ({ params }, response) => {
      const view = await store.run("tournamentView", plainText(params.id));
      await store.run("deleteTournament", plainText(params.id));
      await closeGames(view?.tournament.playing ?? []);
      response.json({});
    })
    .delete("/api/reports/:id", async ({ params }, response) => {
      await store.run("closeReport", plainText(params.id));
      response.json({});
    });
}
