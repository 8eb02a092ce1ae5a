import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { MAX_MAP_BYTES } from "@zmeika/protocol";
import { MAX_BODY_BYTES } from "../../apps/server/src/platform/operations/limits.ts";
import { folderWith } from "../support/folders.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { shippedNginx } from "@zmeika/testkit";

describe("the shipped nginx configuration", () => {
  const teardowns = useTeardowns();

  /** Two stand-ins for game servers note each request, and fail as its query string says. */
  async function start() {
    const seen: string[] = [];
    const servers = [1, 2].map(() =>
      createServer(async (request, response) => {
        const { method, url, headers } = request;
        const { length } = await buffer(request);
        if (url !== "/healthz") seen.push(`${method} ${url}`);
        if (url.endsWith("?cut")) request.socket.destroy();
        else if (url.endsWith("?busy")) response.writeHead(503).end("busy");
        else if (url.endsWith("?fault")) response.writeHead(500).end("fault");
        else response.end(JSON.stringify([length, headers.authorization, headers["x-forwarded-for"]]));
      }),
    );
    await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
    const origins = servers.map((server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    const nginx = await shippedNginx(folderWith({}), origins);
    const stop = (index: number) => servers[index].close().closeAllConnections();
    teardowns.push(nginx.stop, () => [0, 1].forEach(stop));
    await nginx.start();
    const ask = (request: string, body?: string) => {
      const [method, path] = request.split(" ");
      return fetch(`http://127.0.0.1:${nginx.port}${path}`, {
        method,
        body,
        headers: { authorization: "key" },
      });
    };
    return { seen, ask, stop };
  }

  it("sends a request that may change something once, on any path, and repeats a read", async () => {
    const { seen, ask } = await start();
    const changes = ["POST /api/tournaments", "GET /monitor/api/room/call", "PUT /api/me/bots/a%2Fb%20c/key"];
    changes.push(...["POST", "PUT", "PATCH", "DELETE"].map((method) => `${method} /a/future/route`));
    for (const change of changes)
      for (const [failure, status] of Object.entries({ cut: 502, busy: 503, fault: 500 })) {
        const request = `${change}?${failure}`;
        assert.deepEqual([(await ask(request)).status, seen.splice(0)], [status, [request]]);
      }
    await ask("GET /api/ladder?busy");
    assert.equal(seen.length, 2);
  });

  it("gives a change to a process that answers", async () => {
    const { ask, stop } = await start();
    stop(0);
    for (let tries = 0; tries < 20; tries++)
      assert.deepEqual(await (await ask("PUT /api/me", "{}")).json(), [2, "key", "127.0.0.1"]);
    stop(1);
    assert.equal((await ask("PUT /api/me", "{}")).status, 502);
  });

  it("leaves it to the game server to refuse a body that is a little too large", async () => {
    const { ask } = await start();
    const size = Math.max(MAX_MAP_BYTES, MAX_BODY_BYTES) + 1;
    assert.equal((await (await ask("POST /api/maps", "#".repeat(size))).json())[0], size);
  });
});

describe("the shipped Compose file", () => {
  it("limits the log of every service", () => {
    const text = readFileSync(new URL("../../docker-compose.yml", import.meta.url), "utf8");
    /** Returns a block together with the blocks that it refers to. */
    const expanded = (block: string): string =>
      block.replace(/ \*([\w-]+)$/gm, (_, anchor) =>
        expanded(new RegExp(` &${anchor}\n(?: .*\n)+`).exec(text)[0]),
      );
    const services = /^services:\n(.*?)^\w/ms.exec(text)[1].split(/^(?= {2}\w)/m);
    assert.ok(services.length > 1);
    for (const service of services) assert.match(expanded(service), /logging:.*max-size.*max-file/s);
  });
});
