import { LADDER_KINDS, LADDER_PERIODS, plainText } from "@zmeika/protocol";
import { Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { bearerOf } from "../net/bearer.ts";
import { noSuchPlayer } from "../records/history-routes.ts";
import { checkOptions } from "../rooms/join-options.ts";
import type { Cursor } from "./ladder-queries.ts";

const ladderShape = z.object({
  kind: z.enum(LADDER_KINDS).optional(),
  period: z.enum(LADDER_PERIODS).optional(),
  next: z
    .string()
    .regex(/^\d{1,9}~-?\d{1,9}(\.\d{1,20})?~[\w-]{1,32}$/, "give it as the last page did")
    .transform((text): Cursor => {
      const [rank, standing, id = ""] = text.split("~");
      return { rank: Number(rank), standing: Number(standing), id };
    })
    .optional(),
});

export function ladderRoutes({ store }: Context): Router {
  return Router()
    .get("/ladder", async (request, response) => {
      const { next, ...table } = checkOptions(ladderShape, request.query);
      response.json(await store.run("ladderPage", table, next, Date.now()));
    })
    .get("/players/:name", async (request, response) => {
      const profile = await store.run("profileOf", plainText(request.params.name), bearerOf(request));
      if (!profile) throw noSuchPlayer();
      response.json(profile);
    });
}
