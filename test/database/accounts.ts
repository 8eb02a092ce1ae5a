import assert from "node:assert/strict";
import { newKey } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { type Fresh, useStoringServer } from "./site.ts";

export function accounts(fresh: Fresh) {
  const site = useStoringServer(fresh, { limits: { maxNamesPerAddress: 4 } });
  const { server } = site;
  const shown = ({ game }) => game.players.map(({ name, claimed }) => `${name}${claimed ? " ✓" : ""}`);

  it("give a name to one player, whatever its case and letters, and count only those that came to be", async () => {
    const put = (name: string) =>
      fetch(`${server.origin}/api/me`, {
        method: "PUT",
        headers: { authorization: `Bearer ${newKey()}` },
        body: JSON.stringify({ name }),
      }).then(({ status }) => status);
    assert.deepEqual((await Promise.all(["Paola", "Paola", "Paola"].map(put))).sort(), [200, 409, 409]);
    for (const name of [
      "PAOLA",
      " paola ",
      "Раоlа",
      "Pa0Ia",
      "Ｐａｏｌａ",
      "Pao\u200bla",
      "Player 2",
      "Удав",
      "Champion",
    ])
      assert.equal(await put(name), 409, name);
    for (const name of ["", "..", "x".repeat(21), "fuck", "Paola?", "Ann ✓"])
      assert.equal(await put(name), 400, name);
    for (const name of ["Лена", "a/b%c", "李"]) {
      assert.equal(await put(name), 200, name);
      assert.equal((await server.client.api.profile(name.toUpperCase())).name, name);
    }
    assert.equal(await put("Fifth"), 429);
  });

  it("mark a claimed name, and let no guest wear it or a claimed copy of it", async () => {
    const [ann] = [await site.named("Ann"), await site.named("Ann 2")];
    const first = await server.create({ name: "аnn", players: 3 });
    await server.keep(ann.join("match", first.id, { name: "Other" }));
    await until(() => first.game.players.length === 2);
    assert.deepEqual(shown(first), ["аnn 3", "Ann ✓"]);
    const world = await server.keep(server.client.create("world", { name: "Ann" }));
    assert.deepEqual(shown(world), ["Ann 3"]);
  });

  it("bring a guest's matches along, take the name from a namesake at once, and rate the rematch", async () => {
    const [ann, bob] = [site.guest(), await site.named("Bob")];
    const namesake = await server.create({ name: "Ann" });
    const sessions = await site.begin(await site.seat([ann, bob]));
    server.clock.advance(10_000);
    const { id, rated } = await site.saved(ann, sessions[0].game.matchId);
    await ann.account.claim("Ann");
    await until(
      () =>
        shown(namesake)[0] === "Ann 2" && sessions[1].result?.standings.some(({ name }) => name === "Ann"),
    );
    assert.deepEqual([rated, (await bob.api.history("Ann")).matches.map((match) => match.id)], [false, [id]]);
    for (const session of sessions) session.rematch();
    await site.begin(sessions);
    assert.deepEqual([shown(sessions[0]), sessions[0].game.rated], [["Ann ✓", "Bob ✓"], true]);
  });

  it("make a stranger of a replaced key, and still count the match that it was in", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    const [own] = await site.begin(await site.seat([ann, bob]));
    await assert.rejects(ann.account.replaceKey(bob.key), { reason: "invalid" });
    const renewed = site.guest();
    await ann.account.replaceKey(renewed.key);
    await until(() => own.connection === "removed");
    assert.match(own.parting.message, /replaced/);
    await site.saved(renewed, own.game.matchId);
    assert.equal((await ann.account.me()).named, null);
    assert.deepEqual((await ann.api.history()).matches, []);
    assert.ok((await renewed.account.me()).named.rating < 1500);
  });

  it("register bots, whose keys only their owner can revoke and renew", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    await assert.rejects(site.guest().account.addBot("Kaa"), { reason: "forbidden" });
    const kaa = site.guest(false, (await ann.account.addBot("Kaa")).key);
    await assert.rejects(kaa.account.addBot("Nag"), { reason: "forbidden" });
    const [session] = await site.seat([kaa], { players: 2 });
    assert.deepEqual([shown(session), session.game.players[0].bot], [["Kaa ✓"], "remote"]);
    await assert.rejects(bob.account.revokeBotKey("Kaa"), { reason: "gone" });
    await ann.account.revokeBotKey("Kaa");
    await until(() => session.connection === "removed");
    assert.equal((await kaa.account.me()).named, null);
    const renewed = site.guest(true, (await ann.account.renewBotKey("Kaa")).key);
    assert.equal((await renewed.account.me()).named.owner, "Ann");
    await ann.account.deleteBot("Kaa");
    assert.deepEqual((await ann.account.me()).bots, []);
  });

  it("let a bot whose key is revoked finish its rated match, and tell the old key apart from a new one", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    const kaa = site.guest(true, (await ann.account.addBot("Kaa")).key);
    const search = { signal: AbortSignal.timeout(45_000), onOffer() {} };
    const [own, rival] = await Promise.all([kaa, bob].map((each) => server.keep(each.playRated(search))));
    await ann.account.revokeBotKey("Kaa");
    await site.begin([own, rival]);
    await rival.leave();
    const { standings } = await site.saved(bob, own.game.matchId);
    assert.deepEqual([standings[0].name, standings[0].change > 0], ["Kaa", true]);
    assert.equal((await until(() => own.parting)).why, "keyRetired");
    assert.deepEqual(
      [(await kaa.account.me()).retired, (await site.guest().account.me()).retired],
      [true, false],
    );
  });

  it("take a deleted player's name out of a finished match and its chat", async () => {
    const [ann, leaver] = [site.guest(), await site.named("RealName")];
    const [own, other] = await site.begin(await site.seat([ann, leaver]));
    other.say("bye");
    await other.leave();
    await until(() => own.result);
    await leaver.account.deleteData();
    await until(() => !JSON.stringify(own.game).includes("RealName"));
    assert.doesNotMatch(await ann.api.replayOf(own.id, own.game.matchId), /RealName/);
  });

  it("take a deleted player's name out of a match that is still running, and leave the winner the win", async () => {
    const ann = await site.named("Ann");
    for (const leaver of [site.guest(), await site.named("RealName")]) {
      const [, own] = await site.begin(await site.seat([leaver, ann], { name: "RealName" }));
      await leaver.account.deleteData();
      await until(() => own.result);
      const shown = [own.game, await ann.api.game(own.id), await ann.api.replayOf(own.id, own.game.matchId)];
      assert.doesNotMatch(JSON.stringify(shown), /RealName/);
      const match = await site.saved(ann, own.game.matchId);
      assert.doesNotMatch(JSON.stringify(match), /RealName/);
      assert.deepEqual((await leaver.api.history()).matches, []);
    }
    assert.equal((await ann.api.profile("Ann")).rating, 1599);
  });

  it("export all of a player's data, and delete it but for the others' matches", async () => {
    const [ann, bob] = [await site.named("Annabel"), await site.named("Bob")];
    await ann.account.addBot("Kaa");
    const [shared, solo] = [await site.play([ann, bob]), await site.play([ann])];
    const data = JSON.parse(await ann.account.exportData());
    assert.deepEqual(data.matches, { Annabel: [solo, shared], Kaa: [] });
    assert.deepEqual(
      [data.profiles[0].rivals[0].name, JSON.stringify(data).includes(ann.key)],
      ["Bob", false],
    );

    await ann.account.deleteData();
    const gone = [bob.api.profile("Annabel"), bob.api.profile("Kaa"), bob.api.storedMatch(solo.id)];
    await Promise.all(gone.map((asking) => assert.rejects(asking, { reason: "gone" })));
    const left = [
      await bob.api.history("Bob"),
      await bob.api.profile("Bob"),
      await bob.api.ladder(),
      await bob.api.storedReplay(shared.id),
    ] as const;
    assert.doesNotMatch(JSON.stringify(left), /Annabel/);
    assert.deepEqual([left[0].matches.length, left[1].games, left[1].rivals], [1, 1, []]);
    assert.deepEqual(JSON.parse(await ann.account.exportData()).matches, { "": [] });
  });
}
