import { Refusal } from "@zmeika/protocol";
import type { ErrorRequestHandler } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";

const clientErrorShape = z.object({ status: z.number().min(400).max(499), limit: z.number().default(0) });
const TOO_LARGE = 413;

/** In the form that the Colyseus SDK reads. */
export function answerErrors({ metrics, log }: Context): ErrorRequestHandler {
  const describe = (error: unknown): { code: number; error: string } => {
    if (error instanceof Refusal) return { code: metrics.refused(error).code, error: error.message };
    const { status: code, limit = 0 } = clientErrorShape.safeParse(error).data ?? {};
    if (code === undefined) {
      log.error({ err: error }, "A request failed");
      return { code: 500, error: "The server failed. Try again." };
    }
    metrics.refused({ reason: code === TOO_LARGE ? "limit" : "invalid" });
    return {
      code,
      error: code === TOO_LARGE ? `A request's body is at most ${limit} bytes.` : "The request is malformed.",
    };
  };
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const answer = describe(error);
    // Otherwise the rest of a huge body would still be read, to keep the connection.
    if (answer.code === TOO_LARGE) response.set("Connection", "close");
    response.status(answer.code).json(answer);
  };
}
