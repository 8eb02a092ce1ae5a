import type { Stats } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type Features, type InviteInfo, refusalFor } from "@zmeika/protocol";
import cors from "cors";
import express, { type Express, type RequestHandler, Router } from "express";
import staticGzip from "express-static-gzip";
import helmet from "helmet";
import type { Logger } from "pino";
import type { ServerConfig } from "../operations/config.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import { Allowance } from "./allowance.ts";
import { isLocal } from "./client-address.ts";
import { answerErrors, failureOf } from "./errors.ts";
import type { Guards } from "./http-server.ts";
import { guardSecret, monitorRoutes } from "./monitor.ts";
import { trackAddress } from "./request-address.ts";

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
  // A local network uses plain HTTP. Only the proxy that handles TLS knows whether to require HTTPS.
  strictTransportSecurity: false,
  // The monitor recognises its own requests by their referrer.
  referrerPolicy: { policy: "same-origin" },
});

const SANDBOX_HOLDER_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; frame-ancestors 'self'";

/** Changes are limited because each is written to the disk. A whole classroom may still claim names at once. */
const CHANGES_A_MINUTE = 300;

/** The page has many small files, and a whole class behind one address may fetch them at once. */
const SMALL_FILE = { bytes: 65_536, share: 1 / 8 };

export interface AppParts {
  readonly config: ServerConfig;
  readonly guards: Guards;
  readonly metrics: Metrics;
  readonly log: Logger;
  readonly networkOrigins: readonly string[];
  readonly isReady: () => boolean;
  readonly features: Features;
  readonly monitorColumns: readonly string[];
  readonly matchmake: Router;
  readonly api: readonly Router[];
  readonly uploads: readonly Router[];
  readonly selfLimited: readonly Router[];
  readonly operatorRoutes: readonly Router[];
}

export function createApp(parts: AppParts): Express {
  const { config, guards, metrics, log, networkOrigins } = parts;
  const { allowOrigins = [] } = config;
  return (
    express()
      .use(securityHeaders)
      // The probes come before the limits, so that a busy address cannot make the process look dead.
      .use(probeRoutes(parts.isReady))
      .use(async (request, _response, next) => {
        await guards.checkRequest(request);
        next();
      })
      .use(operationsRoutes(parts))
      .get("/api/invite", (request, response) => {
        // Only a client on this computer learns the computer's addresses and folders.
        const info: InviteInfo = isLocal(request)
          ? { isRemote: false, networkOrigins, command: config.command ?? "zmeika" }
          : { isRemote: true, networkOrigins: [], command: "zmeika" };
        response.set("Cache-Control", "no-store").json(info);
      })
      .use(
        ["/matchmake", "/api"],
        cors({ origin: [...allowOrigins], credentials: true }),
        trackAddress(guards.addresses),
      )
      .use("/matchmake", parts.matchmake)
      .use("/api", apiRoutes(parts))
      .use(pageFiles(config.dist, guards))
      // This is not counted as a refusal, because scanners would hide the games' refusals in the metrics.
      .use((_request, response) => void response.status(404).json(failureOf(refusalFor("notFound"))))
      .use(answerErrors(metrics, log))
  );
}

function apiRoutes({ guards, features, selfLimited, uploads, api }: AppParts): Router {
  const changes = new Allowance(CHANGES_A_MINUTE, "minute", "tooManyChanges");
  return (
    Router()
      .use(
        (_request, response, next) => {
          response.set("Cache-Control", "no-store");
          next();
        },
        ...selfLimited,
      )
      .use(
        async (request, _response, next) => {
          if (request.method !== "GET") await changes.take(guards.addresses.of(request));
          next();
        },
        ...uploads,
      )
      // A body of any type is parsed. A key is not a cookie, so a form on another site cannot send it.
      .use(express.json({ limit: MAX_BODY_BYTES, type: () => true }), ...api)
      .get("/features", (_request, response) => void response.json(features))
  );
}

/** Serves the built page. Its files are compressed at build time, so that serving them does not delay the ticks. */
function pageFiles(dist: URL, guards: Guards): RequestHandler {
  const root = fileURLToPath(new URL("web/", dist));
  return staticGzip(root, {
    serveStatic: {
      setHeaders(response, path, { size }: Stats) {
        if (!path.startsWith(`${root}assets${sep}`)) return;
        if (size <= SMALL_FILE.bytes) guards.discount(response.req, SMALL_FILE.share);
        // An asset's name holds a hash of its content.
        response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
        // A worker gets the policy of its own script. Only this worker may contact other servers, and it knows no
        // secret.
        if (path.startsWith(`${root}assets${sep}probe-worker-`))
          response.setHeader("Content-Security-Policy", "default-src 'none'; connect-src http: https:");
        // The sandboxes of the workshop's bots inherit the policy of this empty document, and not the page's.
        if (path.startsWith(`${root}assets${sep}sandbox-holder-`))
          response.setHeader("Content-Security-Policy", SANDBOX_HOLDER_POLICY);
      },
    },
  });
}

function operationsRoutes({ config, guards, metrics, monitorColumns, operatorRoutes }: AppParts): Router {
  const { metricsToken, monitorPassword } = config;
  const { addresses } = guards;
  const isToken = metricsToken === undefined ? null : guardSecret(`Bearer ${metricsToken}`, addresses);
  const monitorIsOff = (): never => {
    throw refusalFor("monitorOff");
  };
  return Router()
    .get("/metrics", async (request, response) => {
      if (!isLocal(request) && !(await isToken?.(request, request.headers.authorization ?? ""))) {
        throw refusalFor("metricsTokenNeeded");
      }
      response.type(metrics.contentType).send(await metrics.text());
    })
    .use(
      "/monitor",
      (request, _response, next) => (config.isMonitorLocal && !isLocal(request) ? monitorIsOff() : next()),
      monitorPassword === undefined
        ? monitorIsOff
        : monitorRoutes(monitorPassword, addresses, monitorColumns, operatorRoutes),
    );
}

function probeRoutes(isReady: () => boolean): Router {
  return (
    Router()
      // Every origin may read this, so that another server's page can check an address before it goes there.
      .get(
        "/healthz",
        (_request, response) => void response.set("Access-Control-Allow-Origin", "*").type("text").send("ok"),
      )
      .get("/readyz", (_request, response) => {
        if (isReady()) response.type("text").send("ready");
        else response.status(503).type("text").send("not ready");
      })
  );
}
