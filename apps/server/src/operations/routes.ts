import { Refusal } from "@zmeika/protocol";
import { Router } from "express";
import { type ClientAddresses, isLocal } from "../net/client-address.ts";
import type { Metrics } from "./metrics.ts";
import { monitorRoutes } from "./monitor.ts";
import { guardSecret } from "./secrets.ts";

export interface Operations {
  readonly addresses: ClientAddresses;
  readonly monitorColumns: readonly string[];
  /** It goes behind the monitor's password. */
  readonly moderation: Router;
  readonly metrics: Metrics;
  readonly metricsToken: string | undefined;
  /** Without one the monitor is off. */
  readonly monitorPassword: string | undefined;
}

export function operationsRoutes({
  addresses,
  metrics,
  metricsToken,
  monitorPassword,
  monitorColumns,
  moderation,
}: Operations): Router {
  const isToken = metricsToken === undefined ? null : guardSecret(`Bearer ${metricsToken}`, addresses);
  const monitorIsOff = (): never => {
    throw new Refusal("gone", "The monitor is off. Set MONITOR_PASSWORD to turn it on.");
  };
  return Router()
    .get("/metrics", async (request, response) => {
      if (!isLocal(request) && !(await isToken?.(request, request.headers.authorization ?? ""))) {
        throw new Refusal(
          "forbidden",
          "Metrics are for this computer, or for the bearer of --metrics-token.",
        );
      }
      response.type(metrics.contentType).send(await metrics.text());
    })
    .use(
      "/monitor",
      monitorPassword === undefined
        ? monitorIsOff
        : monitorRoutes(monitorPassword, addresses, monitorColumns, moderation),
    );
}

export function probeRoutes(isReady: () => boolean): Router {
  return (
    Router()
      // Open to every origin, so that another server's page can check an address before it goes there.
      .get(
        "/healthz",
        (_request, response) => void response.set("Access-Control-Allow-Origin", "*").type("text").send("ok"),
      )
      .get("/readyz", (_request, response) => {
        const ready = isReady();
        response
          .status(ready ? 200 : 503)
          .type("text")
          .send(ready ? "ready" : "not ready");
      })
  );
}
