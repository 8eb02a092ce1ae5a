import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { GameServer } from "@zmeika/client";
import { redisIn, spawnServer, until } from "@zmeika/testkit";
import { Redis } from "ioredis";
import { useFolders } from "../support/folders.ts";
import { RedisDirectory } from "../../apps/server/src/platform/directory/redis-directory.ts";
import { directoryContract } from "../../apps/server/test/directory-contract.ts";
import { useRedis } from "../support/redis.ts";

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

  it("never calls a live game gone after a flush, and keeps its world's name", async () => {
    const { port, admin } = await startRedis();
    const [one, other] = await Promise.all([1, 2].map(() => serve(`redis://127.0.0.1:${port}`)));
    const world = await one.client.create("world", { world: "Home" });
    teardowns.push(() => world.leave());
    await admin.flushall();
    const unlessAway = (error) => (error.why === "gameListAway" ? null : Promise.reject(error));
    const [game, guest] = await Promise.all([
      until(() => other.client.api.game(world.id).catch(unlessAway)),
      until(() => other.client.joinOrCreate("world", { world: "home" }).catch(unlessAway)),
    ]);
    await guest.leave();
    assert.deepEqual([game.roomId, guest.id], [world.id, world.id]);
  });

  it("seats a crowd that asks two processes at once, and lists none of its games afterwards", async () => {
    const { port, admin } = await startRedis();
    const nodes = await Promise.all([1, 2].map(() => serve(`redis://127.0.0.1:${port}`)));
    const crowd = (count, mode, options) =>
      Promise.all(
        Array.from({ length: count }, (_, index) => nodes[index % 2].client.joinOrCreate(mode, options)),
      );
    const groups = [
      await crowd(30, "match", { quick: true }),
      await crowd(18, "world", {}),
      await crowd(6, "world", { world: "Home" }),
    ];
    const rooms = groups.map((sessions) => new Set(sessions.map(({ id }) => id)).size);
    await Promise.all(groups.flat().map((session) => session.leave()));
    assert.deepEqual(rooms, [15, 2, 1]);
    await until(async () =>
      (await admin.keys("zmeika:*")).every((key) => /:(alive|processes|saved)/.test(key)),
    );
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

describe("the directory on Redis", () => {
  const redis = useRedis();

  directoryContract(async () => {
    await redis().flushall();
    return new RedisDirectory(redis());
  });

  it("finds the newest room of a crowd of thousands, and offers a seat again whose player never comes", async () => {
    const directory = new RedisDirectory(redis());
    const wish = { tags: ["match"], seats: 1 };
    const claim = (order: number) =>
      directory.claimSeats(wish, { roomId: `r${order}`, processId: "one", offer: { ...wish, order } });
    const found = await Promise.all(Array.from({ length: 2200 }, (_, order) => claim(order)));
    assert.equal(found.filter(Boolean).length, 1100);
    await until(() => directory.claimSeats(wish));
  });
});
