import { failsWith, isSavedBotId } from "@zmeika/protocol";
import { type Request, Router } from "express";
import * as z from "zod";
import { numberShape } from "../../platform/code/code-input.ts";
import { bytesIn, rawBody } from "../../platform/code/code-uploads.ts";
import { Allowance } from "../../platform/net/allowance.ts";
import { sendBody } from "../../platform/net/body.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { requireBearer, requireUnbanned } from "../../platform/players/bearer.ts";
import type * as queries from "./queries.ts";

/** Forty pages may each save once in `SAVE_INTERVAL_MS`, and now and then keep a version in between. */
const SAVES_A_MINUTE = 1000;

const idShape = z.string().refine(isSavedBotId, failsWith("badSavedBotId"));

export const queriesIn = "saved-bots";

/** Keeps the bots that named players write in the workshop. The server never runs them. */
export function create(platform: Platform): FeatureParts {
  const { store, addresses, codeUploads } = platform;
  const db = store.queries<typeof queries>();
  const json = store.jsonQueries<typeof queries>();
  const saves = new Allowance(SAVES_A_MINUTE, "minute", "tooManySaves");
  const idOf = (request: Request): string => checkInput(idShape, request.params.id);
  return {
    selfLimited: Router().put(
      "/me/saved-bots/:id",
      async (request, _response, next) => {
        await saves.take(addresses.of(request));
        next();
      },
      rawBody(),
      async (request, response) => {
        const save = { keyId: requireUnbanned(request, platform), id: idOf(request), body: bytesIn(request) };
        response.json(await codeUploads.store(request, (space) => db.saveBot(save, space, Date.now())));
      },
    ),
    api: Router()
      .get("/me/saved-bots", async (request, response) => {
        sendBody(response, await json.savedBotList(requireBearer(request), Date.now()));
      })
      .delete("/me/saved-bots/:id", async (request, response) => {
        await db.deleteSavedBot(requireBearer(request), idOf(request));
        response.json({});
      })
      .get("/me/saved-bots/:id/versions", async (request, response) => {
        response.json({ versions: await db.botVersions(requireBearer(request), idOf(request)) });
      })
      .get("/me/saved-bots/:id/versions/:number", async (request, response) => {
        const number = checkInput(numberShape, request.params.number);
        sendBody(response, await json.botVersion(requireBearer(request), idOf(request), number));
      }),
  };
}
