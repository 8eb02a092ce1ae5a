import { Refusal } from "@zmeika/protocol";
import cors from "cors";
import express, { type Express } from "express";
import helmet from "helmet";
import type { Cluster } from "../cluster/cluster.ts";
import type { ServerConfig } from "../config.ts";
import type { Context } from "../context.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";
import { operationsRoutes, probeRoutes } from "../operations/routes.ts";
import { matchmake, replayOf } from "../rooms/matchmaking.ts";
import { answerErrors } from "./errors.ts";
import { pageFiles } from "./page-files.ts";
import type { RequestGuard } from "./request-guard.ts";

export interface AppParts {
  readonly config: ServerConfig;
  readonly context: Context;
  readonly guard: RequestGuard;
  readonly cluster: Cluster;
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
export function createApp({ config, context, guard, cluster, networkOrigins }: AppParts): Express {
  const { metricsToken, monitorPassword, allowOrigins = [] } = config;
  const isReady = (): boolean => cluster.isReady() && !context.rooms.isDraining;
  return (
    express()
      .use(securityHeaders)
      // Before the limits, so that a busy address cannot make the process look dead.
      .use(probeRoutes(isReady))
      .use(async (request, _response, next) => {
        await guard.checkRate(request);
        guard.checkOrigin(request);
        next();
      })
      .use(operationsRoutes({ guard, metrics: context.metrics, metricsToken, monitorPassword }))
      .use(["/matchmake", "/api/replays"], cors({ origin: [...allowOrigins], credentials: true }))
      .post(
        "/matchmake/:method/:target",
        express.json({ limit: MAX_BODY_BYTES }),
        async (request, response) => {
          // Here too, since a browser cannot read why a WebSocket was refused.
          guard.checkConnections(request);
          const call = {
            ...request.params,
            options: (request.body ?? {}) as unknown,
            address: guard.addressOf(request),
          };
          const reservation = await matchmake(call, context);
          guard.countReservation(request, reservation.sessionId);
          response.json(cluster.route(reservation));
        },
      )
      .get("/api/replays/:id", async (request, response) => {
        response
          .set("Cache-Control", "no-store")
          .type("json")
          .send(await replayOf(request.params.id));
      })
      .get("/api/network-origins", (request, response) => {
        // For invites from a page that was opened as localhost. Nobody else learns the machine's addresses.
        response.set("Cache-Control", "no-store").json(guard.isLocal(request) ? networkOrigins : []);
      })
      .use(pageFiles(config.dist))
      .use(() => {
        throw new Refusal("gone", "There is nothing at that address.");
      })
      .use(answerErrors(context))
  );
}
