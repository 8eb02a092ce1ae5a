import { logger } from "@colyseus/core";
import { Refusal } from "@zmeika/protocol";
import express, { type ErrorRequestHandler, type Express } from "express";
import { z } from "zod";
import type { ServerConfig } from "../config.ts";
import type { Context } from "../context.ts";
import { matchmake } from "../matchmaking.ts";
import { networkOriginsRoute } from "./invite.ts";
import { pageFiles } from "./page-files.ts";

/**
 * Matchmaking is routed here and not by Colyseus's own router, which bypasses all middleware
 * and ends the process on a malformed `Host` or `X-Forwarded-Proto` header.
 */
export function createApp(
  { dist }: ServerConfig,
  context: Context,
  networkOrigins: () => readonly string[],
): Express {
  const app = express();
  app.disable("x-powered-by");
  app.post("/matchmake/:method/:target", express.json({ limit: "4kb" }), async (request, response) => {
    const { method, target } = request.params;
    response.json(await matchmake(method, target, request.body ?? {}, context));
  });
  app.get("/api/network-origins", networkOriginsRoute(networkOrigins));
  app.use(pageFiles(dist));
  app.use(answerError);
  return app;
}

const clientErrorShape = z.object({ status: z.number().min(400).max(499), message: z.string() });

const answerError: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  if (response.headersSent) {
    next(error);
    return;
  }
  const known =
    error instanceof Refusal
      ? { status: error.code, message: error.message }
      : clientErrorShape.safeParse(error).data;
  if (!known) logger.error(error);
  const { status, message } = known ?? { status: 500, message: "The server failed. Try again." };
  response.status(status).json({ code: status, error: message });
};
