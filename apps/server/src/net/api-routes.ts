import type { Features } from "@zmeika/protocol";
import express, { Router } from "express";
import type { Context } from "../context.ts";
import { ladderRoutes } from "../ladder/ladder-routes.ts";
import { mapRoutes } from "../maps/map-routes.ts";
import { reportRoutes } from "../moderation/report-routes.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";
import { accountRoutes } from "../players/account-routes.ts";
import { historyRoutes } from "../records/history-routes.ts";
import { gameRoutes } from "../rooms/game-routes.ts";
import { tournamentRoutes } from "../tournaments/tournament-routes.ts";
import { Allowance } from "./allowance.ts";
import type { ClientAddresses } from "./client-address.ts";

/** Each takes the database's one lock. A classroom may all claim their names at once. */
const CHANGES_A_MINUTE = 300;

/** What lies under `/api`, but for the modes' own routes. */
export function apiRoutes(context: Context, addresses: ClientAddresses): Router {
  const changes = new Allowance(CHANGES_A_MINUTE, "minute", "make # changes");
  const features: Features = {
    database: context.store.exists,
    chat: context.sanctions.allowsChat,
    maps: context.maps.takesUploads,
  };
  return (
    Router()
      .use(async (request, response, next) => {
        response.set("Cache-Control", "no-store");
        if (request.method !== "GET") await changes.take(addresses.of(request));
        next();
      })
      .use(mapRoutes(context, addresses))
      // Of any type: a key is no cookie, so a foreign form cannot send it.
      .use(express.json({ limit: MAX_BODY_BYTES, type: () => true }))
      .get("/features", (_request, response) => void response.json(features))
      .use("/tournaments", tournamentRoutes(context, addresses))
      .use(
        gameRoutes(),
        accountRoutes(context, addresses),
        reportRoutes(context, addresses),
        historyRoutes(context),
        ladderRoutes(context),
      )
  );
}
