import assert from "node:assert/strict";
import { GameServer, type WorldSession } from "@zmeika/client";
import { runCli, spawnServer, until } from "@zmeika/testkit";
import { useFolders } from "../support/folders.ts";

describe("zmeika bot in a world", () => {
  const folderOf = useFolders();
  let server: Awaited<ReturnType<typeof spawnServer>>;
  let person: WorldSession;
  const bot = (...args: string[]) => runCli(["bot", "--server", server.origin, "--room", person.id, ...args]);

  beforeEach(async () => {
    server = await spawnServer(["--maps", folderOf({ "yard.txt": "S....\n.....\n....." })]);
    person = await new GameServer(server.origin).create("world", { name: "Ann", map: "yard" });
  });

  afterEach(async () => {
    await person.leave();
    await server.stop();
  });

  it("strikes whoever stands in the open, and leaves on Ctrl-C", async () => {
    person.hold("right");
    const worldBot = bot();
    await until(() => person.game.you.own.deaths > 0);
    assert.equal(await worldBot.stop(), 0);
    assert.match(worldBot.output(), /as player 2[^]*Left at level 1, after 0 deaths/);
    await until(() => person.game.players.length === 1);
  });

  it("refuses a Battlesnake server, and says when the connection ends", async () => {
    const refused = bot("--brain", server.origin);
    assert.equal(await refused.exited, 1);
    assert.match(
      refused.output(),
      /^zmeika: That is a world, and a Battlesnake server plays only matches\.\n$/,
    );

    const worldBot = bot();
    await until(() => worldBot.output().includes("Joined the world"));
    await server.stop();
    assert.equal(await worldBot.exited, 1);
    assert.match(worldBot.output(), /The server has stopped/);
  });
});
