import { plainText, refusalFor } from "@zmeika/protocol";
import { Router } from "express";
import * as z from "zod";
import { sendBody, textBody } from "../../platform/net/body.ts";
import { checkInput, cursorShape } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { bearerOf, requireBearer } from "../../platform/players/bearer.ts";
import type { historyOf } from "../../platform/records/stored-matches.ts";
import type * as queries from "./queries.ts";

const historyShape = z.object({
  player: z.string().transform(plainText).optional(),
  next: cursorShape(/^\d{1,15}$/)
    .transform(Number)
    .optional(),
});

export const queriesIn = "history";

/** A match's id cannot be guessed, so anybody who knows the id may read even a private match. */
export function create({ store, archive }: Platform): FeatureParts {
  const db = store.queries<typeof queries & { historyOf: typeof historyOf }>();
  const stored = async <Value>(id: string, read: (id: string) => Promise<Value | null>): Promise<Value> => {
    await archive.waitBriefly(id);
    const value = await read(plainText(id));
    if (value !== null) return value;
    throw refusalFor("matchNotStored");
  };
  const api = Router()
    .get("/matches", async (request, response) => {
      const { player: name, next: before } = checkInput(historyShape, request.query);
      const keyId = name === undefined ? requireBearer(request) : bearerOf(request);
      const page = await db.historyOf({ name, keyId, before });
      if (!page) throw refusalFor("nameNotClaimed");
      response.json(page);
    })
    .get("/matches/:id", async (request, response) => {
      response.json(await stored(request.params.id, (id) => db.matchById(id, bearerOf(request))));
    })
    .get("/matches/:id/replay", async (request, response) => {
      sendBody(response, textBody("json", await stored(request.params.id, (id) => db.replayOf(id))));
    });
  return { api };
}
