import { isLoopbackHost } from "@zmeika/protocol";
import type { RequestHandler } from "express";

/**
 * Tells a page that was opened as `localhost` how other devices reach this server.
 * Nobody else learns the machine's addresses: not from afar, through a proxy, or under another name.
 */
export function networkOriginsRoute(origins: () => readonly string[]): RequestHandler {
  return (request, response) => {
    const isLocal =
      isLoopbackHost(request.socket.remoteAddress ?? "") &&
      isLoopbackHost(request.hostname) &&
      request.headers["x-forwarded-for"] === undefined;
    response.set("Cache-Control", "no-store").json(isLocal ? origins() : []);
  };
}
