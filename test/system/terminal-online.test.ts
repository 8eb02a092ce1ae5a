import assert from "node:assert/strict";
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { useFolders } from "../support/folders.ts";
import { squareMap } from "../support/maps.ts";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";
import { useTerminals } from "./terminal.ts";

describe("zmeika play --server", () => {
  const open = useTerminals();
  const server = useServer();
  const folderWith = useFolders();
  const play = (...args: string[]) => open(["play", "--server", server.origin, "--name", "Tess", ...args]);

  it("lists a match, joins, chats, steers, takes a rematch, and asks before losing it", async () => {
    const terminal = play();
    await terminal.shows("No games yet");
    const rival = await server.create({ name: "^r蛇蛇%s", duration: 10 });
    await terminal.shows(/> Match +1\/2 +open .* \^r蛇蛇%s/);
    terminal.press("Enter");
    await terminal.shows(/Ping \d+ ms[^]*Starting in/);

    rival.say("^bhello %d");
    await terminal.shows("^r蛇蛇%s: ^bhello %d");
    terminal.type("tquite привет\r");
    await until(() => rival.game.chat.some(({ name, text }) => name === "Tess" && text === "quite привет"));

    terminal.press("Up");
    await until(() => rival.game.match.snakes[1].turns[0]?.direction === "up");
    server.clock.advance(COUNTDOWN_MS);
    await until(() => rival.game.match.snakes[1].heading === "up");
    server.clock.advance(10_000);
    await terminal.shows("r rematch");

    terminal.press("r");
    await terminal.shows("Waiting for players: 1 of 2");
    rival.rematch();
    await terminal.shows("Starting in");
    server.clock.advance(COUNTDOWN_MS);
    await until(() => !terminal.screen().includes("Starting in"));
    terminal.press("q");
    await terminal.shows(/Leaving now loses the match\.\nQuit\? \(y\/n\)/);
    terminal.press("n");
    await terminal.shows("q quit");
    terminal.press("C-c");
    await terminal.shows("Quit?");
    terminal.press("y");
    await terminal.exits(0);
    await until(() => rival.game.result?.reason === "last-standing");
  });

  it("goes straight into a game on a map's file, on a server or as its host", async () => {
    const file = join(folderWith({ "yard.txt": squareMap(13) }), "yard.txt");
    for (const terminal of [
      play("--map", file),
      open(["host", "--terminal", "--host", "127.0.0.1", "--port", "0", "--map", file]),
    ]) {
      await terminal.shows("Waiting for players: 1 of 2");
      const origin = /http:\/\/127\S+/.exec(terminal.screen())?.[0] ?? server.origin;
      const rival = await server.keep(new GameServer(origin).joinOrCreate("match"));
      assert.equal(rival.game.match.map.text, squareMap(13));
    }
  });

  it("shows a refusal, creates a match, adds bots, and says when the server stops", async () => {
    const terminal = play("--room", "no such id");
    await terminal.shows(/No games yet[^]*That is not the id of a game/);
    terminal.press("n", "Down", "Right", "Enter");
    await terminal.shows("Waiting for players: 1 of 3");
    terminal.press("b", "1");
    await terminal.shows("Starting in");
    await server.stop();
    await terminal.shows(/Trying again[^]*The server has stopped/);
  });

  it("takes a paste for text, a split arrow for an arrow, and saves the result's replay", async () => {
    const rival = await server.create({ players: 3, duration: 10 });
    const terminal = open(["play", "--server", `${server.origin}/#/game/${rival.id}`]);
    await terminal.shows("Waiting for players: 2 of 3");
    terminal.paste("q\n");
    terminal.press("t");
    terminal.paste("hello\none quick game?");
    terminal.press("Enter");
    await until(() => rival.chat.at(-1)?.text === "hello one quick game?");
    terminal.type("tunmarked\rquite so\r");
    await until(() => rival.chat.at(-1)?.text === "unmarked quite so");

    terminal.type("tdraft");
    await terminal.shows("Say: draft");
    rival.fillWithBots("easy");
    await terminal.shows(/Starting in[^]*q quit/);
    terminal.press("-H", "1b", ";", "send-keys", "-l", "[A");
    await until(() => rival.game.match.snakes[1].turns[0]?.direction === "up");
    server.clock.advance(COUNTDOWN_MS + 10_000);
    await terminal.shows("f save");
    await until(() => {
      terminal.press("f");
      return /Saved as match-\d+\.zmeika/.test(terminal.screen());
    });
    terminal.press("t");
    await terminal.shows("Say: draft");
  });

  it("keeps a watcher out of the seats of a game that they create", async () => {
    const terminal = play("--watch");
    assert.doesNotMatch(await terminal.shows("n new match"), /new world/);
    terminal.press("n", "Enter");
    await terminal.shows(/Watching[^]*Waiting for players: 0 of 2/);
  });

  it("creates a match in the place that is picked", async () => {
    const terminal = play();
    await terminal.shows("n new match");
    terminal.press("n", ...Array(15).fill("Down"), "Left");
    await terminal.shows(/Scenery in a browser +lake/);
    terminal.press("Enter");
    await terminal.shows("Waiting for players: 1 of 2");
    const guest = await server.keep(server.client.joinOrCreate("match"));
    assert.deepEqual([guest.game.players.length, guest.game.place], [2, "lake"]);
  });

  it("watches a match, and goes back to the list", async () => {
    const [player] = await server.start(["Ada", "Bob"]);
    const terminal = play("--room", player.id, "--watch");
    await terminal.shows(/Watching[^]*1 Ada[^]*2 Bob/);
    await until(() => player.game.spectators === 1);
    terminal.press("Escape");
    await terminal.shows(/Match +2\/2 +running/);
    await until(() => player.game.spectators === 0);
  });

  it("creates a world, and moves, strikes and whispers in it", async () => {
    const terminal = play();
    await terminal.shows("No games yet");
    terminal.type("o\rDen\r");
    await terminal.shows(/World: Den[^]*Leader \(level 0\): Tess/);
    let id: string | undefined;
    const stop = server.client.followLobby((view) => (id = "games" in view ? view.games[0]?.id : id));
    const other = await server.client.join("world", await until(() => id).finally(stop), { name: "Ada" });
    try {
      await terminal.shows(/│.*2[<>^v].*│[^]*Ada joined/);
      const tess = () => other.game.you.glimpses[0];
      const ticking = (isDone: () => unknown) =>
        until(() => {
          server.clock.advance(TICK_MS);
          return isDone();
        });
      const start = tess().body[0];
      assert.ok(start);
      for (const cells of [1, 2, 3]) {
        terminal.press("s");
        await ticking(() => tess().body[0]?.y === start.y + cells);
      }
      terminal.press("Space");
      await ticking(() => tess().struckOn !== null);

      terminal.type("t/Ada psst\r");
      await terminal.shows("Nothing was sent");
      terminal.press("t");
      await terminal.shows(": /Ada psst_");
      terminal.press("C-u");
      terminal.type("/2 psst\r");
      await until(() =>
        other.game.you.messages.some(({ kind, text }) => kind === "whisper" && text === "psst"),
      );
      await terminal.shows("Tess to Ada: psst");
      terminal.press("q");
      await terminal.exits(0);
      await until(() => other.game.players.length === 1);
    } finally {
      await other.leave();
    }
  });
});
