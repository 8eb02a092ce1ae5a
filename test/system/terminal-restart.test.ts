import assert from "node:assert/strict";
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { runCli, spawnServer, temporaryFolder, until } from "@zmeika/testkit";
import { useTerminals } from "./terminal.ts";

describe("a terminal and a bot whose server restarts", () => {
  const open = useTerminals();
  const running: { stop(): Promise<unknown> }[] = [];
  const keep = <Each extends (typeof running)[number]>(each: Each): Each => (running.push(each), each);
  afterEach(() => Promise.all(running.splice(0).map((each) => each.stop())));

  it("say so, and play on in the same match", async () => {
    const env = { DATABASE_URL: join(temporaryFolder(), "zmeika.sqlite") };
    const first = keep(await spawnServer([], env));
    const { origin } = first;
    const bot = keep(runCli(["bot", "--server", origin, "--create", "--name", "Kaa", "--speed", "4"]));
    const id = await until(() => /Joined game (\S+)/.exec(bot.output())?.[1]);
    const spectator = await new GameServer(origin).join("match", id, { watch: true });
    keep({ stop: () => spectator.leave() });
    const terminal = open(["play", "--server", `${origin}/#/game/${id}`, "--name", "Tess"]);
    await until(() => spectator.game.match.tick >= 4);
    const { matchId } = spectator.game;

    await first.stop();
    await terminal.shows("The server is restarting.");
    await until(() => bot.output().includes("The server is restarting."));
    keep(await spawnServer(["--port", new URL(origin).port], env));
    await terminal.shows(/Play goes on in \d s\./);
    const { tick } = await until(() => spectator.pause() && spectator.game.match);
    await until(() => spectator.game.match.tick >= tick + 8);
    assert.doesNotMatch(terminal.screen(), /Play goes on|Reconnecting/);
    assert.deepEqual([spectator.game.matchId, spectator.game.match.snakes[0].crashes], [matchId, 0]);

    terminal.press("q", "y");
    await terminal.exits(0);
    assert.equal(await bot.exited, 0);
    const [, inTime, all] = /Kaa won, because the others left.* (\d+) of (\d+) moves/.exec(bot.output());
    assert.ok(Number(inTime) > tick && Number(inTime) <= Number(all), bot.output());
  });
});
