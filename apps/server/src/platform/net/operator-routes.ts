import { refusalFor } from "@zmeika/protocol";
import { Router } from "express";
import type { Metrics } from "../operations/metrics.ts";
import { type ClientAddresses, isLocal } from "./client-address.ts";
import { guardSecret, monitorRoutes } from "./monitor.ts";

export interface Operations {
  readonly addresses: ClientAddresses;
  readonly monitorColumns: readonly string[];
  /** These go behind the monitor's password. */
  readonly operatorRoutes: readonly Router[];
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
  operatorRoutes,
}: Operations): Router {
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
      monitorPassword === undefined
        ? monitorIsOff
        : monitorRoutes(monitorPassword, addresses, monitorColumns, operatorRoutes),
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
