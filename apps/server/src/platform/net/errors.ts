import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { Refusal, refusalFor } from "@zmeika/protocol";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import * as z from "zod";
import type { Metrics } from "../operations/metrics.ts";

const clientErrorShape = z.object({ status: z.number().min(400).max(499), limit: z.number().default(0) });
const TOO_LARGE = 413;

/** Returns the body of a failed request, in the form that the Colyseus SDK reads. */
export function failureOf({ code, message, why, params }: Refusal): object {
  return { code, error: message, why, params };
}

export function answerErrors(metrics: Metrics, log: Logger): ErrorRequestHandler {
  const refusalOf = (error: unknown): Refusal => {
    if (error instanceof Refusal) return metrics.refused(error);
    const { status, limit = 0 } = clientErrorShape.safeParse(error).data ?? {};
    if (status === TOO_LARGE) return metrics.refused(refusalFor("bodyTooLarge", { most: limit }));
    if (status !== undefined)
      return Object.assign(metrics.refused(refusalFor("malformedRequest")), { code: status });
    log.error({ err: error }, "A request failed");
    return refusalFor("serverFailed");
  };
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const refusal = refusalOf(error);
    // Without this header, Node would read the rest of a huge body to keep the connection open.
    if (refusal.code === TOO_LARGE) response.set("Connection", "close");
    response.status(refusal.code).json(failureOf(refusal));
  };
}

/** Answers on a socket that Express never sees, in the same form as Express would. */
export function refuseSocket(socket: Duplex, refusal: Refusal): void {
  const body = JSON.stringify(failureOf(refusal));
  const head = [
    `HTTP/1.1 ${refusal.code} ${STATUS_CODES[refusal.code] ?? ""}`,
    "Connection: close",
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.on("error", () => socket.destroy());
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}
