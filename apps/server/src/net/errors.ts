import { Refusal } from "@zmeika/protocol";
import type { ErrorRequestHandler } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";

const clientErrorShape = z.object({ status: z.number().min(400).max(499) });
const TOO_LARGE = 413;

/** In the form that the Colyseus SDK reads. */
export function answerErrors({ metrics, log }: Context): ErrorRequestHandler {
  const describe = (error: unknown): { code: number; error: string } => {
    if (error instanceof Refusal) return { code: metrics.refused(error).code, error: error.message };
    const code = clientErrorShape.safeParse(error).data?.status;
    if (code === undefined) {
      log.error({ err: error }, "A request failed");
      return { code: 500, error: "The server failed. Try again." };
    }
    metrics.refused({ reason: code === TOO_LARGE ? "limit" : "invalid" });
    return {
      code,
      error:
        code === TOO_LARGE
          ? `A request's body is at most ${MAX_BODY_BYTES} bytes.`
          : "The request is malformed.",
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
