import { fileURLToPath } from "node:url";
import { type ActRequest, ACTS, failsWith, isSanction, nameShape, plainText } from "@zmeika/protocol";
import express, { Router } from "express";
import * as z from "zod";
import { checkInput } from "../../platform/net/check-input.ts";
import { subscriberOf, UNKNOWN_ADDRESS } from "../../platform/net/client-address.ts";
import { MAX_BODY_BYTES } from "../../platform/operations/limits.ts";
import { playerIdShape } from "../../platform/players/player.ts";
import type { Queries } from "../../platform/store/store.ts";
import type { Moderator } from "./moderator.ts";
import type * as queries from "./queries.ts";

const LONGEST_MINUTES = 10 * 365 * 24 * 60;
const textShape = z.string().max(200).transform(plainText);

const actShape: z.ZodType<ActRequest> = z
  .object({
    kind: z.enum(ACTS),
    player: playerIdShape.optional(),
    address: z
      .string()
      .transform((text) => subscriberOf(text.trim().replace(/(?<=:)\/64$/, "")))
      .refine((address) => address !== UNKNOWN_ADDRESS, failsWith("badAddress", "an IPv4 or IPv6 address"))
      .optional(),
    name: nameShape.optional(),
    minutes: z.number().positive().max(LONGEST_MINUTES).optional(),
    newName: z.string().optional(),
    reason: textShape.optional(),
  })
  .refine(({ player, address }) => !player !== !address, failsWith("targetNeeded"))
  .refine(({ kind, player }) => kind !== "rename" || player, failsWith("renameNeedsPlayer"))
  .refine(({ kind, minutes }) => !isSanction(kind) || minutes, failsWith("minutesNeeded"));

/** Serves the moderation page and its requests. Mount this router behind the monitor's password. */
export function operatorRoutes(moderator: Moderator, db: Queries<typeof queries>, dist: URL): Router {
  const root = fileURLToPath(new URL("web/", dist));
  return Router()
    .use(express.json({ limit: MAX_BODY_BYTES }), (_request, response, next) => {
      response.set("Cache-Control", "no-store");
      next();
    })
    .get("/", (_request, response) => response.sendFile("moderation.html", { root }))
    .get("/api", async ({ query }, response) => {
      response.json(await moderator.overview(checkInput(textShape, query.search ?? "")));
    })
    .post("/api/acts", async (request, response) => {
      response.json(await moderator.act(checkInput(actShape, request.body)));
    })
    .delete("/api/acts/:id", async ({ params }, response) => {
      await moderator.lift(plainText(params.id));
      response.json({});
    })
    .delete("/api/reports/:id", async ({ params }, response) => {
      await db.closeReport(plainText(params.id));
      response.json({});
    });
}
