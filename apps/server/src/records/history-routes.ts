import { plainText, Refusal } from "@zmeika/protocol";
import { Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { bearerOf, requireBearer } from "../net/bearer.ts";
import { checkOptions } from "../rooms/join-options.ts";

const historyShape = z.object({
  player: z.string().transform(plainText).optional(),
  next: z
    .string()
    .regex(/^\d{1,9}$/, "give it as the last page did")
    .transform(Number)
    .optional(),
});

/** A match's id cannot be guessed, and is all that a private one asks for. */
export function historyRoutes({ store, archive }: Context): Router {
  const stored = async <Value>(id: string, read: (id: string) => Promise<Value | null>): Promise<Value> => {
    await archive.moment(id);
    const value = await read(plainText(id));
    if (value !== null) return value;
    throw new Refusal("gone", "No match of that id is stored. It may have expired, or not be saved yet.");
  };
  return Router()
    .get("/matches", async (request, response) => {
      const { player: name, next: before } = checkOptions(historyShape, request.query);
      const keyId = name === undefined ? requireBearer(request) : bearerOf(request);
      const page = await store.run("historyOf", { name, keyId, before });
      if (!page) throw noSuchPlayer();
      response.json(page);
    })
    .get("/matches/:id", async (request, response) => {
      response.json(await stored(request.params.id, (id) => store.run("matchById", id, bearerOf(request))));
    })
    .get("/matches/:id/replay", async (request, response) => {
      response.type("json").send(await stored(request.params.id, (id) => store.run("replayOf", id)));
    });
}

export function noSuchPlayer(): Refusal {
  return new Refusal("gone", "Nobody has claimed that name.");
}
