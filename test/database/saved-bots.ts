import assert from "node:assert/strict";
import { MAX_CODE_BYTES, MOST_SAVED_BOTS, newKey } from "@zmeika/protocol";
import { type Fresh, useStoringServer } from "./site.ts";

const bot = (code: string, revision = 0, keepVersion = false) =>
  ({ name: "Kaa", language: "python", code, revision, keepVersion }) as const;

export function savedBots(fresh: Fresh) {
  const site = useStoringServer(fresh, { limits: { maxCodeMegabytesPerAddress: 2 } });

  it("follow a named player to another key, unchanged, and go with their data", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    const odd = "\ufeff# Привет 🐍\r\n\0\t'\"\\";
    const largest = "\n".repeat(MAX_CODE_BYTES);
    for (const [id, code] of Object.entries({ a: odd, b: "", c: largest }))
      await ann.savedBots.save(id, bot(code, 0, true));
    await assert.rejects(ann.savedBots.save("d", bot("я".repeat(MAX_CODE_BYTES / 2 + 1))), {
      why: "codeTooLong",
    });
    await assert.rejects(ann.savedBots.save("d", bot("\0".repeat(MAX_CODE_BYTES / 2))), {
      why: "codeTooLong",
    });
    await assert.rejects(ann.savedBots.save("d", bot(largest.repeat(2))), { why: "bodyTooLarge" });
    await assert.rejects(ann.savedBots.save("d\0", bot("")), { why: "badSavedBotId" });
    await assert.rejects(site.guest().savedBots.save("a", bot("")), { why: "nameNeeded" });
    await assert.rejects(bob.savedBots.version("a", 1), { why: "versionGone" });
    await bob.savedBots.delete("a");

    const moved = site.guest(false, newKey());
    await ann.account.replaceKey(moved.key);
    assert.deepEqual(
      (await moved.savedBots.list()).map(({ code }) => code),
      [odd, "", largest],
    );
    assert.deepEqual([await ann.savedBots.list(), await bob.savedBots.list()], [[], []]);
    assert.deepEqual(await moved.savedBots.version("a", 1), { language: "python", code: odd });
    await moved.savedBots.delete("c");
    const exported = JSON.parse(await moved.account.exportData()).savedBots;
    assert.deepEqual(
      exported.map(({ code, versions }) => [code, versions[0].code]),
      [
        [odd, odd],
        ["", ""],
      ],
    );
    await moved.account.deleteData();
    await moved.account.claim("Ann");
    assert.deepEqual([await moved.savedBots.list(), await moved.savedBots.versions("a")], [[], []]);
  });

  it("notice a stale write and keep both texts, but take a repeated one", async () => {
    const { savedBots } = await site.named("Ann");
    const first = (await savedBots.save("a", bot("one"))).revision;
    const home = await savedBots.save("a", bot("home", first));
    assert.deepEqual(await savedBots.save("a", bot("home", first)), { revision: home.revision, newer: null });
    const school = await savedBots.save("a", bot("school", first));
    assert.deepEqual([school.revision, school.newer.code], [home.revision, "home"]);
    const [version] = await savedBots.versions("a");
    assert.deepEqual(
      [version.isConflict, (await savedBots.version("a", version.number)).code, await savedBots.list()],
      [true, "school", [school.newer]],
    );

    await savedBots.delete("a");
    assert.equal((await savedBots.save("a", bot("again", first))).newer, null);
    for (const revision of [first, home.revision])
      assert.equal((await savedBots.save("a", bot("late", revision))).newer.code, "again");
  });

  it("take a class's typing without using up its other changes", async () => {
    const ann = await site.named("Ann");
    // Repeating a save writes nothing, so this takes little time.
    for (let burst = 0; burst < 13; burst++)
      await Promise.all(Array.from({ length: 25 }, () => ann.savedBots.save("a", bot("same"))));
    await ann.account.claim("Anna");
  });

  it("stop growing at the address's share, and at the player's number of bots", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    const large = bot("x".repeat(MAX_CODE_BYTES));
    const fill = async ({ savedBots }: typeof ann) => {
      for (let id = 0; id <= MOST_SAVED_BOTS; id++) await savedBots.save(String(id), large);
    };
    await assert.rejects(fill(ann), { why: "tooManySavedBots" });
    await assert.rejects(fill(bob), { why: "addressCodeLimit" });
    const kept = await bob.savedBots.list();
    const edit = await bob.savedBots.save("0", bot("y".repeat(MAX_CODE_BYTES), kept[0].revision));
    assert.deepEqual([kept.length, edit.newer], [11, null]);
  });
}
