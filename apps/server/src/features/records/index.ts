import { LADDER_KINDS } from "@zmeika/protocol";
import { Router } from "express";
import * as z from "zod";
import { checkInput } from "../../platform/net/check-input.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { bearerOf, requireBearer } from "../../platform/players/bearer.ts";
import type * as queries from "./queries.ts";

/** Old matches are counted with pauses, which leave most of the database's time to the players. */
const BACKLOG_PAUSE_MS = { working: 50, failed: 10_000 };

const tableShape = z.object({ kind: z.enum(LADDER_KINDS).optional() });

export const queriesIn = "records";

export function create({ store }: Platform): FeatureParts {
  const db = store.queries<typeof queries>();
  const api = Router()
    .get("/records", async (request, response) => {
      const { kind } = checkInput(tableShape, request.query);
      response.json(await db.recordTable(kind === "bots", bearerOf(request)));
    })
    .get("/me/records", async (request, response) => {
      response.json(await db.ownRecords(requireBearer(request)));
    });
  let pauseMs = 0;
  const backlog: Repeater = new Repeater(
    async () => {
      pauseMs = BACKLOG_PAUSE_MS.failed;
      if (await db.countBacklog()) pauseMs = BACKLOG_PAUSE_MS.working;
      else void backlog.stop();
    },
    () => pauseMs,
  );
  return {
    api,
    start: () => void (store.exists && backlog.start()),
    // A batch is one transaction, so the server need not wait for it.
    stop: () => void backlog.stop(),
  };
}
