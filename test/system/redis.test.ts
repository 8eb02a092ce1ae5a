import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { GameServer } from "@zmeika/client";
import { spawnServer, until } from "@zmeika/testkit";
import { Redis } from "ioredis";
import { useFolders } from "../support/folders.ts";
import { redisIn } from "./deployment.ts";

describe("a hosted Redis", () => {
  const teardowns: (() => unknown)[] = [];
  afterEach(async () => {
    for (const teardown of teardowns.splice(0).reverse()) await teardown();
  });
  const folder = useFolders();

  async function startRedis() {
    const redis = await redisIn(folder({}));
    teardowns.push(redis.stop);
    await redis.start();
    const admin = new Redis(redis.port, "127.0.0.1");
    teardowns.push(() => admin.disconnect());
    return { port: redis.port, admin };
  }

  async function serve(url: string) {
    const server = await spawnServer([], { REDIS_URL: url });
    teardowns.push(server.stop);
    const isReady = async () => (await fetch(`${server.origin}/readyz`)).ok;
    return { ...server, isReady, client: new GameServer(server.origin) };
  }

  async function listen(server: Server) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    teardowns.push(() => server.close());
    return (server.address() as AddressInfo).port;
  }

  it("leaves processes unready until their user has the right to channels", async () => {
    const { port, admin } = await startRedis();
    await admin.call("ACL", "SETUSER", "game", "on", ">50%", "~*", "+@all", "resetchannels");
    const url = `redis://game:50%25@127.0.0.1:${port}`;
    const [one, other] = await Promise.all([serve(url), serve(url)]);
    await until(() => /Redis is away \(NOPERM/.test(one.output()));
    assert.equal(await one.isReady(), false);

    await admin.call("ACL", "SETUSER", "game", "allchannels");
    await until(async () => (await one.isReady()) && other.isReady());
    const host = await one.client.create("match");
    const guest = await other.client.join("match", host.id);
    assert.equal(guest.seat, 1);
    await Promise.all([host.leave(), guest.leave()]);
  });

  it("is followed to its new primary after a failover", async () => {
    const old = await startRedis();
    const promoted = await startRedis();
    let primary = old;
    const endpoint = createServer((near) => {
      const far = connect(primary.port, "127.0.0.1");
      near.on("error", () => far.destroy()).pipe(far);
      far.on("error", () => near.destroy()).pipe(near);
    });
    const server = await serve(`redis://127.0.0.1:${await listen(endpoint)}`);
    await until(server.isReady);

    primary = promoted;
    await old.admin.replicaof("127.0.0.1", promoted.port);
    await until(async () => (await promoted.admin.scard("zmeika:processes")) === 1);
    await until(server.isReady);
  });

  it("is told its name in the TLS greeting", async () => {
    let greeted: string | undefined;
    const endpoint = createTlsServer({
      SNICallback(name, answer) {
        greeted = name;
        answer(new Error("This endpoint has no certificate."));
      },
    });
    await serve(`rediss://localhost:${await listen(endpoint)}`);
    assert.equal(await until(() => greeted), "localhost");
  });
});
