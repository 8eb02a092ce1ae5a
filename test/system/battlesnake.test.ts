import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { viewOf } from "@zmeika/brains";
import { GameServer } from "@zmeika/client";
import { chooseSettings, createMatch } from "@zmeika/rules";
import { runCli, spawnServer, until } from "@zmeika/testkit";
import { BattlesnakeDriver } from "../../apps/bot/src/drivers/battlesnake/battlesnake-driver.ts";
import { arena } from "../support/arena.ts";
import { mockBattlesnake, seekFood } from "../support/battlesnake-mock.ts";

const ONE_THREAD = `
from http.server import BaseHTTPRequestHandler, HTTPServer
class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    def do_POST(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        self.wfile.write(b'HTTP/1.1 200 OK\\r\\nContent-Length: 13\\r\\n\\r\\n{"move":"up"}')
    do_GET = do_POST
server = HTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port)
server.serve_forever()`;

describe("a Battlesnake server as a brain", () => {
  let mock: Awaited<ReturnType<typeof mockBattlesnake>>;
  afterEach(() => mock.stop());

  it("plays in the arena, in its own coordinates, with one start and one end a game", async () => {
    mock = await mockBattlesnake();
    const flags = ["--games", "2", "--threads", "1", "--timeout", "9000", "--health", "12", "--json"];
    const run = await arena(mock.url, ...flags);
    const { start, move, end } = mock.received;
    assert.deepEqual(mock.rejected, []);
    assert.ok(run.json().players[0].apples >= 10, run.stdout);
    assert.deepEqual([start.length, move.length, end.length], [2, 160, 2]);
    assert.notEqual(start[0].game.id, start[1].game.id);
    assert.deepEqual(
      end.map(({ game }) => game.id),
      start.map(({ game }) => game.id),
    );
    // The first seat is in the top left corner.
    assert.deepEqual(start[0].you.head, { x: 2, y: 8 });
    assert.deepEqual([move[0].turn, move[0].game.timeout, move[0].you.health], [0, 9000, 12]);
  });

  it("goes straight on after a late or bad reply", async () => {
    const mishaps: ((response: ServerResponse) => unknown)[] = [
      (response) => response.write(`{"move":`),
      (response) => response.writeHead(500).end(),
      (response) => response.end(JSON.stringify({ move: "down", shout: "a".repeat(100_000) })),
      (response) => response.end("down"),
      (response) => response.end(`{"move":"north"}`),
      (response) => response.destroy(),
    ];
    mock = await mockBattlesnake((request, response) =>
      request.turn < mishaps.length ? mishaps[request.turn](response) : seekFood(request, response),
    );
    const { stdout, stderr } = await arena(mock.url, "--timeout", "1000");
    assert.match(stdout, /faults +6\n/);
    for (const report of [
      /too late/,
      /HTTP 500/,
      /over 64 KiB/,
      /2 times: .*not a direction/,
      /closed the connection without an answer.*see that server's log/,
    ])
      assert.match(stderr, report);
    assert.deepEqual(mock.received.move[6].you.head, { x: 8, y: 8 });
    assert.equal(mock.received.move[1].you.latency, "1000");
    assert.deepEqual(mock.rejected, []);
  });

  it("is followed through redirects, and understood in any case of its key", async () => {
    mock = await mockBattlesnake((_, response) => response.end(`{"Move":"down"}`));
    const { stdout } = await arena(mock.url.replace("snake", "moved"), "--timeout", "9000");
    assert.match(stdout, /faults +0\n/);
    assert.deepEqual([mock.received.move[1].you.head, mock.rejected], [{ x: 2, y: 7 }, []]);
  });

  it("loses only the ticks on which it is a little late", async () => {
    mock = await mockBattlesnake((request, response) =>
      setTimeout(seekFood, request.turn < 6 ? 720 : 0, request, response),
    );
    assert.match((await arena(mock.url, "--timeout", "700")).stdout, /faults +6\n/);
  });

  it("may have one thread and keep its connections open, as Python's own does", async () => {
    mock = await mockBattlesnake();
    const python = spawn("python3", ["-u", "-c", ONE_THREAD]);
    try {
      const url = `http://127.0.0.1:${String((await once(python.stdout, "data"))[0]).trim()}`;
      const { stdout } = await arena(url, url, "--games", "2", "--threads", "2", "--timeout", "9000");
      assert.match(stdout, /faults +0 +0\n/);
    } finally {
      python.kill();
    }
  });

  it("is refused if it greets with a page", async () => {
    mock = await mockBattlesnake();
    assert.match((await arena(mock.url.replace("snake", "page"))).stderr, /its reply is not a JSON object/);
  });

  it("is refused in one line if it does not answer", async () => {
    mock = await mockBattlesnake();
    mock.stop();
    const { code, stderr } = await arena(mock.url);
    assert.equal(code, 1);
    assert.equal(
      stderr,
      `zmeika: No Battlesnake server answers at ${mock.url}: no server is listening at that address.\n`,
    );
  });

  it("is refused, without the password, if its URL has one", async () => {
    mock = await mockBattlesnake();
    const { code, stderr } = await arena(mock.url.replace("://", "://kaa:hush@"));
    assert.equal(code, 1);
    assert.equal(stderr, "zmeika: The URL of a Battlesnake server cannot hold a user name or a password.\n");
  });

  it("is not charged for the time that a rival thinks on the same thread", async () => {
    mock = await mockBattlesnake();
    const driver = new BattlesnakeDriver(mock.url, 30);
    const view = viewOf(createMatch(chooseSettings({})), 0);
    await driver.start(view, { isLive: true, print: () => undefined });
    const answer = driver.move(view, 1000);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    assert.ok("direction" in (await answer));
  });

  it("plays live with a timeout that fits the tick, and a late reply counts as missed", async () => {
    let asked = 0;
    mock = await mockBattlesnake((request, response) => {
      if (++asked !== 2) seekFood(request, response);
    });
    const server = await spawnServer(["--speed", "5"]);
    try {
      const rival = await new GameServer(server.origin).create("match");
      const bot = runCli(["bot", "--server", server.origin, "--room", rival.id, "--brain", mock.url]);
      await until(() => asked > 3 && rival.game.match.snakes[1]?.apples > 0);
      await rival.leave();
      assert.equal(await bot.exited, 0);

      const { start, move, end } = mock.received;
      assert.deepEqual([start.length, end.length, mock.rejected], [1, 1, []]);
      assert.ok(move.every(({ game, you }) => game.timeout < 200 && you.health === 30));
      assert.match(bot.output(), /went straight on: it answered too late/);
      const [inTime, ticks] = /(\d+) of (\d+) moves in time/.exec(bot.output())?.slice(1).map(Number) ?? [];
      assert.equal(ticks, end[0].turn);
      assert.ok(inTime > 0 && inTime < ticks, bot.output());
    } finally {
      await server.stop();
    }
  });
});
