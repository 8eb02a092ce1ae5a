import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { monitor } from "@colyseus/monitor";
import { refusalFor } from "@zmeika/protocol";
import basicAuth from "basic-auth";
import { type Request, Router } from "express";
import { contentSecurityPolicy } from "helmet";
import type { ServerConfig } from "../operations/config.ts";
import type { Addresses } from "./addresses.ts";
import { Allowance } from "./allowance.ts";
import { type ClientAddresses, isAt } from "./client-address.ts";

/** The monitor's own buttons call these methods. Without this list, a plain GET could call any method of any room. */
const CALLS = [
  "disconnect",
  "broadcast",
  "_forceClientDisconnect",
  "_sendMessageToClient",
  "_editStateProperty",
  "_deleteStateProperty",
];

/** A password is made up only if no other computer can reach the monitor. */
export function monitorPasswordFor(
  { isLoopback }: Addresses,
  { monitorPassword, trustProxy, isMonitorLocal }: ServerConfig,
): string | undefined {
  return (
    monitorPassword ??
    ((isLoopback || isMonitorLocal) && !trustProxy?.length
      ? randomBytes(12).toString("base64url")
      : undefined)
  );
}

/** Serves the Colyseus monitor and the operator's other pages behind a password. Any user name is accepted. */
export function monitorRoutes(
  password: string,
  addresses: ClientAddresses,
  columns: readonly string[],
  operatorRoutes: readonly Router[],
): Router {
  const isPassword = guardSecret(password, addresses);
  return Router()
    .use(
      async (request, response, next) => {
        refuseCrossSite(request);
        const credentials = basicAuth(request);
        if (credentials && (await isPassword(request, credentials.pass))) next();
        else
          response.set("WWW-Authenticate", 'Basic realm="Zmeika monitor", charset="UTF-8"').sendStatus(401);
      },
      ...operatorRoutes,
    )
    .use(
      contentSecurityPolicy({
        useDefaults: false,
        // The monitor's components write their own style sheets.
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
        // The table shares its width evenly, so a few more columns make all of them unreadable.
        columns: ["roomId", "name", ...columns.map((metadata) => ({ metadata })), "elapsedTime", "processId"],
      }),
    );
}

function refuseCrossSite({ headers, originalUrl }: Request): void {
  const site = headers["sec-fetch-site"];
  const source = headers.origin ?? headers.referer;
  const isOwn = site === "same-origin" || (source !== undefined && isAt(source, headers.host));
  const isDirect = source === undefined && (site === undefined || site === "none");
  // Over plain HTTP, a hostile page's request can look like a direct one, so a call must come from our own page.
  const calls = new URLSearchParams(originalUrl.slice(originalUrl.indexOf("?") + 1)).getAll("method");
  if (!isOwn && (!isDirect || calls.length > 0)) throw refusalFor("crossSiteRequest");
  if (!calls.every((call) => CALLS.includes(call))) throw refusalFor("monitorCallNotAllowed");
}

const GUESSES_A_MINUTE = 10;

/** Returns a function that checks a guess at a secret. It refuses an address that has made too many wrong guesses. */
export function guardSecret(
  secret: string,
  addresses: ClientAddresses,
): (request: IncomingMessage, guess: string) => Promise<boolean> {
  const guesses = new Allowance(GUESSES_A_MINUTE, "minute", "tooManyGuesses");
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return async (request, guess) => {
    const address = addresses.of(request);
    await guesses.take(address);
    const isRight = timingSafeEqual(digest(guess), digest(secret));
    if (isRight) await guesses.giveBack(address);
    return isRight;
  };
}
