import assert from "node:assert/strict";
import { connect } from "node:net";
import { until } from "@zmeika/testkit";
import { Redis } from "ioredis";
import { REDIS_PASSWORD, useDeployment } from "./deployment.ts";

const MONITOR_PASSWORD = "open-the-monitor";

describe("an operator of several processes", () => {
  const deployment = useDeployment();
  let watching: string;
  before(
    async () => ({ origin: watching } = await deployment().serve(["--monitor-password", MONITOR_PASSWORD])),
  );

  const monitor = (path: string) =>
    fetch(`${watching}/monitor/api${path}`, {
      headers: { authorization: `Basic ${btoa(`:${MONITOR_PASSWORD}`)}`, referer: `${watching}/monitor/` },
    });

  it("sees each game's world and map in the monitor", async () => {
    const { nodes, keep, openOn } = deployment();
    const world = await keep(nodes[0].client.create("world", { world: "Orchard", map: "meadow" }));
    const match = await openOn(1, { map: "maze" });
    const { columns, rooms } = await (await monitor("")).json();
    const shown = (id: string, name: string) =>
      columns.some(({ metadata }) => metadata === name) &&
      rooms.find(({ roomId }) => roomId === id).metadata[name];
    assert.deepEqual(
      [shown(world.id, "world"), shown(world.id, "map"), shown(match.id, "map")],
      ["Orchard", "meadow", "maze"],
    );
  });

  it("removes a player of another process for good", async () => {
    const [ann, bob] = await deployment().startOn(0);
    const args = encodeURIComponent(JSON.stringify([ann.game.players[1].occupant]));
    await monitor(`/room/call?roomId=${ann.id}&method=_forceClientDisconnect&args=${args}`);
    await until(() => bob.connection === "removed" && ann.game.result?.reason === "last-standing");
    assert.equal(await deployment().client.resume(bob.ticket), null);
  });

  it("has every series of refusals from the start, and counts no unknown path among them", async () => {
    const { origin } = await deployment().serve([]);
    const gone = async () =>
      /^zmeika_refusals_total\{reason="gone"\} (\d+)$/m.exec(
        await (await fetch(`${origin}/metrics`)).text(),
      )?.[1];
    assert.equal((await fetch(`${origin}/api/nothing`)).status, 404);
    assert.equal(await gone(), "0");
    await fetch(`${origin}/api/games/nothing`);
    assert.equal(await gone(), "1");
  });

  it("has a quick match find the game with an open seat, without reading any listing", async () => {
    const { redis, client, keep, openOn } = deployment();
    const open = await openOn(0);
    const full = await openOn(0, { players: 1 });
    const hidden = await openOn(0, { private: true });
    const admin = new Redis({ host: "127.0.0.1", port: redis.port, password: REDIS_PASSWORD });
    // The monitor of ioredis throws if a command is reported in the same packet as the answer to MONITOR.
    const tap = connect(redis.port, "127.0.0.1").setEncoding("utf8");
    let heard = "";
    tap.on("data", (text) => (heard += text)).write(`AUTH ${REDIS_PASSWORD}\r\nMONITOR\r\n`);
    try {
      await until(() => heard.startsWith("+OK\r\n+OK"));
      const joined = await keep(client.joinOrCreate("match", { quick: true }));
      await admin.echo("done");
      await until(() => heard.includes('"echo"'));
      const commands = heard
        .split("\r\n")
        .map((line) => Array.from(line.matchAll(/"((?:\\.|[^"\\])*)"/g), ([, word]) => word));
      assert.equal(joined.id, open.id);
      assert.ok(commands.flat().some((word) => word.startsWith("zmeika:open:")));
      const read = commands.filter(([name]) => name === "hmget").flat();
      assert.deepEqual(
        [open, full, hidden].map(({ id }) => read.includes(id)),
        [false, false, false],
      );
      assert.ok(!commands.some(([name, key]) => name === "hgetall" && key === "roomcaches"));
    } finally {
      tap.destroy();
      admin.disconnect();
    }
  });
});
