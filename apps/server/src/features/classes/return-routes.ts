import express, { Router } from "express";
import * as z from "zod";
import { Allowance } from "../../platform/net/allowance.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import { entryIdShape } from "../../platform/net/entry-ids.ts";
import { MAX_BODY_BYTES } from "../../platform/operations/limits.ts";
import { answeringWithClass, hashOf, type Parts } from "./class-requests.ts";
import type * as queries from "./queries.ts";

const GUESSES_A_MINUTE = 10;

const returnShape = z.object({ code: entryIdShape });

/**
 * A class shares an address, so a guess counts against its key, and is not one of the address's changes. Whoever makes
 * new keys still has only the address's requests: 30,000 in a code's life, against 850 billion codes.
 */
export function returnRoutes(parts: Parts): Router {
  const db = parts.store.queries<typeof queries>();
  const guesses = new Allowance(GUESSES_A_MINUTE, "minute", "tooManyReturnCodes");
  return Router().post(
    "/:id/return",
    express.json({ limit: MAX_BODY_BYTES, type: () => true }),
    answeringWithClass(parts, async (visit, { body }) => {
      const { code } = checkInput(returnShape, body);
      await guesses.take(visit.keyId);
      await db.returnToClass(visit, hashOf(code));
    }),
  );
}
