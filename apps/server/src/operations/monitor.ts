import { randomBytes } from "node:crypto";
import { monitor } from "@colyseus/monitor";
import { Refusal } from "@zmeika/protocol";
import basicAuth from "basic-auth";
import { type Request, Router } from "express";
import { contentSecurityPolicy } from "helmet";
import type { ServerConfig } from "../config.ts";
import type { Addresses } from "../net/addresses.ts";
import type { ClientAddresses } from "../net/client-address.ts";
import { isAt } from "../net/request-guard.ts";
import { guardSecret } from "./secrets.ts";

/** What the monitor's own buttons call. Left alone, a plain GET could call any method of any room. */
const CALLS = [
  "disconnect",
  "broadcast",
  "_forceClientDisconnect",
  "_sendMessageToClient",
  "_editStateProperty",
  "_deleteStateProperty",
];

/** One is made up only where nobody but this computer's user can connect, or read it. */
export function monitorPasswordFor(
  { isLoopback }: Addresses,
  { monitorPassword, trustProxy }: Pick<ServerConfig, "monitorPassword" | "trustProxy">,
): string | undefined {
  return (
    monitorPassword ?? (isLoopback && !trustProxy?.length ? randomBytes(12).toString("base64url") : undefined)
  );
}

/** The Colyseus monitor and the moderation page behind a password. Any user name will do. */
export function monitorRoutes(
  password: string,
  addresses: ClientAddresses,
  columns: readonly string[],
  moderation: Router,
): Router {
  const isPassword = guardSecret(password, addresses);
  return Router()
    .use(async (request, response, next) => {
      refuseCrossSite(request);
      const credentials = basicAuth(request);
      if (credentials && (await isPassword(request, credentials.pass))) next();
      else response.set("WWW-Authenticate", 'Basic realm="Zmeika monitor", charset="UTF-8"').sendStatus(401);
    })
    .use("/moderation", moderation)
    .use(
      contentSecurityPolicy({
        useDefaults: false,
        // Its components write their own style sheets.
        directives: {
          defaultSrc: "'self'",
          styleSrc: ["'self'", "'unsafe-inline'"],
          imgSrc: ["'self'", "data:"],
          frameAncestors: "'none'",
        },
      }),
    )
    .use(
      monitor({
        columns: ["roomId", "name", ...columns.map((metadata) => ({ metadata })), "elapsedTime", "processId"],
      }),
    );
}

function refuseCrossSite({ headers, originalUrl }: Request): void {
  const site = headers["sec-fetch-site"];
  const source = headers.origin ?? headers.referer;
  const isOwn = site === "same-origin" || (source !== undefined && isAt(source, headers.host));
  const isDirect = source === undefined && (site === undefined || site === "none");
  // Over plain HTTP a hostile page can pass for a direct request, so a call must show that it is our own.
  const calls = new URLSearchParams(originalUrl.slice(originalUrl.indexOf("?") + 1)).getAll("method");
  if (!isOwn && (!isDirect || calls.length > 0))
    throw new Refusal("forbidden", "The monitor takes no cross-site requests.");
  if (!calls.every((call) => CALLS.includes(call)))
    throw new Refusal("forbidden", "The monitor may not call that method.");
}
