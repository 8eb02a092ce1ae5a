import assert from "node:assert/strict";
import { join } from "node:path";
import { MAX_CODE_BYTES, MOST_SAVED_BOTS } from "@zmeika/client";
import type { RunningServer } from "@zmeika/server";
import { temporaryFolder, until } from "@zmeika/testkit";
import { startLocalServer } from "@zmeika/testkit/local-server";
import { MemoryDisk } from "./memory-disk.ts";

const STARTER = { name: "My bot", language: "python", code: "start" } as const;

describe("a named player's bots", () => {
  const realFetch = fetch;
  const unreachable = (): Promise<Response> => Promise.reject(new TypeError("fetch failed"));
  let server: RunningServer;
  let players = 0;
  // The page's preferences ask for the browser's languages, and Node 20 has no navigator.
  const lacksNavigator = !("navigator" in globalThis);

  before(async () => {
    if (lacksNavigator) Object.assign(globalThis, { navigator: { languages: [] } });
    server = await startLocalServer({ database: join(temporaryFolder(), "zmeika.sqlite") }, {});
  });
  afterEach(() => (globalThis.fetch = realFetch));
  after(() => server.stop());
  after(() => lacksNavigator && Reflect.deleteProperty(globalThis, "navigator"));

  /** Opens the workshop on a new computer. Unless it works `byItself`, it sends only when it is told to. */
  async function computer(byItself = false) {
    // Mocha loads a static import as a second copy, whose signals the player's would not reach.
    const { OwnStorage } = await import("../../src/app/own-storage.ts");
    const { Shelf } = await import("../../src/features/workshop/shelf/shelf.ts");
    const { syncOf } = await import("../../src/features/workshop/shelf/sync.ts");
    const { OwnPlayer } = await import("../../src/app/own-player.ts");
    const disk = new MemoryDisk();
    const player = new OwnPlayer(server.origin, new OwnStorage(disk));
    await player.ready;
    await player.load();
    const shelf = new Shelf(player, () => STARTER);
    const sync = syncOf(player);
    if (!byItself) sync.stop();
    return {
      disk,
      player,
      shelf,
      sync,
      codes: () => shelf.bots.value.map(({ code }) => code),
      saved: async () => (await player.server.savedBots.list()).map(({ code }) => code),
      catchUp: () => (sync.refresh(), sync.flush()),
    };
  }

  async function named(byItself = false) {
    const pc = await computer(byItself);
    pc.shelf.edit("one");
    await pc.player.claim(`Pupil${++players}`);
    if (!byItself) await pc.sync.flush();
    return pc;
  }

  async function twoComputers() {
    const school = await named();
    const home = await computer();
    await home.player.become(school.player.key);
    await home.sync.flush();
    return { school, home };
  }

  it("go to the server by themselves", async () => {
    const { sync, saved } = await named(true);
    await until(() => sync.state.value === "synced").finally(() => sync.stop());
    assert.deepEqual(await saved(), ["one"]);
  });

  it("follow them with their versions and deletions", async () => {
    const { school, home } = await twoComputers();
    for (const code of ["two", "three"]) {
      school.shelf.edit(code);
      school.shelf.keepVersion();
    }
    school.shelf.edit("four");
    await school.sync.flush();
    await home.catchUp();
    assert.deepEqual(home.codes(), ["four"]);
    const { id } = home.shelf.current.value;
    const api = home.player.server.savedBots;
    const versions = await Promise.all((await api.versions(id)).map(({ number }) => api.version(id, number)));
    assert.deepEqual(
      versions.map(({ code }) => code),
      ["three", "two"],
    );
    home.shelf.remove(id);
    await home.sync.flush();
    await school.catchUp();
    assert.deepEqual([school.codes(), await school.saved()], [["start"], []]);
  });

  it("take in a guest's bots, but not an untouched starter", async () => {
    const school = await named();
    const home = await computer();
    home.shelf.add({ ...STARTER, code: "guest" });
    await home.player.become(school.player.key);
    await home.sync.flush();
    assert.deepEqual(
      [home.codes(), await home.saved()],
      [
        ["one", "guest"],
        ["one", "guest"],
      ],
    );
  });

  it("keep both texts after edits on two computers", async () => {
    const { school, home } = await twoComputers();
    globalThis.fetch = unreachable;
    home.shelf.edit("home");
    await home.sync.flush();
    assert.equal(home.sync.state.value, "waiting");
    globalThis.fetch = realFetch;
    for (const [code, expected] of [
      ["school", ["home", "school"]],
      ["school again", ["home", "home again", "school again"]],
    ] as const) {
      school.shelf.edit(code);
      await school.sync.flush();
      await home.sync.flush();
      await school.catchUp();
      assert.deepEqual(school.codes().sort(), expected);
      home.shelf.edit("home again");
    }
  });

  it("make no copy when a reply was lost", async () => {
    const { shelf, sync, saved } = await named();
    globalThis.fetch = (...request) => realFetch(...request).then(unreachable);
    shelf.edit("two");
    await sync.flush();
    globalThis.fetch = realFetch;
    shelf.edit("three");
    await sync.flush();
    assert.deepEqual(await saved(), ["three"]);
  });

  it("let an edit win over a deletion elsewhere, whichever arrives first", async () => {
    const { school, home } = await twoComputers();
    for (const [code, order] of [
      ["two", [school, home]],
      ["three", [home, school]],
    ] as const) {
      school.shelf.edit(code);
      home.shelf.remove(home.shelf.current.value.id);
      for (const pc of [...order, home]) await pc.catchUp();
      assert.deepEqual(home.codes(), [code]);
    }
  });

  it("stay here if they are too long or too many, and do not hold up the others", async () => {
    const { shelf, sync, saved } = await named();
    shelf.edit("x".repeat(MAX_CODE_BYTES + 1));
    for (let number = 1; number <= MOST_SAVED_BOTS; number++) shelf.add(STARTER);
    await sync.flush();
    assert.deepEqual([sync.state.value, sync.refusal.value?.why], ["waiting", "tooManySavedBots"]);
    assert.equal((await saved()).length, MOST_SAVED_BOTS);
    shelf.remove(shelf.bots.value[0]?.id ?? "");
    await sync.flush();
    assert.deepEqual([sync.state.value, (await saved()).length], ["synced", MOST_SAVED_BOTS]);
  });

  it("are sent and leave the browser on signing out, or on signing in as another", async () => {
    const other = await named();
    const { player, shelf, disk, codes, sync } = await named();
    const { key } = player;
    shelf.edit("secret");
    await player.signOut();
    assert.deepEqual([codes(), disk.text], [["start"], ""]);
    await player.become(key);
    await sync.flush();
    assert.deepEqual(codes(), ["secret"]);
    await player.become(other.player.key);
    await sync.flush();
    assert.deepEqual(codes(), ["one"]);
    assert.doesNotMatch(disk.text, /secret/);
  });

  it("wait out of sight if they could not be sent, even through a change of key", async () => {
    const { school, home } = await twoComputers();
    school.shelf.edit("unsent");
    await home.player.replaceKey();
    assert.deepEqual(home.codes(), ["one"]);
    await school.catchUp();
    await school.player.load();
    assert.deepEqual(school.codes(), ["start"]);
    await school.player.become(home.player.key);
    await school.sync.flush();
    assert.deepEqual([school.codes(), await school.saved()], [["unsent"], ["unsent"]]);
  });

  it("are deleted with the player's data", async () => {
    const { player, shelf, disk } = await named();
    shelf.edit("unsent");
    await player.deleteData();
    assert.equal(disk.text, "");
  });
});
