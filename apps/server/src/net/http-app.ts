import type { InviteInfo } from "@zmeika/protocol";
import cors from "cors";
import express, { type Express } from "express";
import helmet from "helmet";
import type { ServerConfig } from "../config.ts";
import type { Context } from "../context.ts";
import { operatorRoutes } from "../moderation/operator-routes.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";
import { operationsRoutes, probeRoutes } from "../operations/routes.ts";
import type { Matchmaking } from "../rooms/matchmaking.ts";
import type { ServerModes } from "../rooms/mode.ts";
import { apiRoutes } from "./api-routes.ts";
import { isLocal } from "./client-address.ts";
import { answerErrors } from "./errors.ts";
import type { Guards } from "./http-server.ts";
import { pageFiles } from "./page-files.ts";

export interface AppParts {
  readonly config: ServerConfig;
  readonly context: Context;
  readonly guards: Guards;
  readonly matchmaking: Matchmaking;
  readonly modes: ServerModes;
  readonly networkOrigins: readonly string[];
}

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: "'self'",
      imgSrc: ["'self'", "data:"],
      baseUri: "'none'",
      formAction: "'self'",
      frameAncestors: "'none'",
    },
  },
  // A local network plays over plain HTTP. Whoever ends TLS knows whether to insist on it.
  strictTransportSecurity: false,
  // The monitor tells its own requests by their referrer.
  referrerPolicy: { policy: "same-origin" },
});

/**
 * Matchmaking is routed here and not by Colyseus's own router, which bypasses all middleware, reflects any
 * origin, and ends the process on a malformed `Host` or `X-Forwarded-Proto` header.
 */
export function createApp({
  config,
  context,
  guards,
  matchmaking,
  modes,
  networkOrigins,
}: AppParts): Express {
  const { addresses, requests, connections } = guards;
  const { cluster, metrics } = context;
  const { metricsToken, monitorPassword, allowOrigins = [] } = config;
  const monitorColumns = [...new Set(Object.values(modes).flatMap((mode) => mode.monitorColumns))];
  const isReady = (): boolean => cluster.isReady() && !context.rooms.isDraining;
  return (
    express()
      .use(securityHeaders)
      // Before the limits, so that a busy address cannot make the process look dead.
      .use(probeRoutes(isReady))
      .use(async (request, _response, next) => {
        await requests.check(request);
        next();
      })
      .use(
        operationsRoutes({
          addresses,
          metrics,
          metricsToken,
          monitorPassword,
          monitorColumns,
          moderation: operatorRoutes(context, config.dist),
        }),
      )
      .get("/api/invite", (request, response) => {
        // Nobody else learns the machine's addresses or folders.
        const info: InviteInfo = isLocal(request)
          ? { isRemote: false, networkOrigins, command: config.command ?? "zmeika" }
          : { isRemote: true, networkOrigins: [], command: "zmeika" };
        response.set("Cache-Control", "no-store").json(info);
      })
      .use(["/matchmake", "/api"], cors({ origin: [...allowOrigins], credentials: true }))
      .post(
        "/matchmake/:method/:target",
        express.json({ limit: MAX_BODY_BYTES }),
        async (request, response) => {
          const address = addresses.of(request);
          // Here too, since a browser cannot read why a WebSocket was refused.
          connections.checkRoomFor(address);
          const options = (request.body ?? {}) as unknown;
          const reservation = await matchmaking.answer({ ...request.params, options, address });
          connections.countReservation(address, reservation.sessionId);
          response.json(cluster.route(reservation));
        },
      )
      .use("/api", apiRoutes(context, addresses))
      .use(Object.values(modes).flatMap((mode) => mode.routes?.() ?? []))
      .use(pageFiles(config.dist))
      // No refusal: scanners ask for all sorts of things, and would drown those of games.
      .use(
        (_request, response) =>
          void response.status(404).json({ code: 404, error: "There is nothing at that address." }),
      )
      .use(answerErrors(context))
  );
}
