import assert from "node:assert/strict";
import { type CommonSession } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { operator } from "../support/players.ts";
import { type Fresh, useStoringServer } from "./site.ts";

export function moderation(fresh: Fresh) {
  const site = useStoringServer(fresh);
  const { server } = site;
  const idOf = async (player) => (await player.account.me()).player;
  const nextRefusal = (session: CommonSession) =>
    new Promise<Error>((resolve) => session.on("refused", resolve));

  it("hides a blocked player's chat, on every device and through their new name and key", async () => {
    const [ann, troll] = [await site.named("Ann"), site.guest()];
    const [own, other] = await site.seat([ann, troll], { players: 3 });
    other.say("boo");
    await until(() => own.chat.length === 1);
    await ann.account.block(own.people.find(({ name }) => name === "Player 2"));
    assert.deepEqual(own.chat, []);
    await troll.account.claim("Troll");
    const renewed = site.guest();
    await troll.account.replaceKey(renewed.key);
    const { blocks } = await site.guest(false, ann.key).account.me();
    assert.deepEqual(blocks, [{ player: await idOf(renewed), name: "Troll" }]);
    await ann.account.unblock(blocks[0].player);
    assert.deepEqual((await ann.account.me()).blocks, []);
  });

  it("goes on hiding a blocked player who replaces their key, in an open session, and shows other newcomers", async () => {
    const [ann, troll, cat] = [site.guest(), await site.named("Troll"), await site.named("Cat")];
    const [own, other] = await site.seat([ann, troll], { players: 4 });
    other.say("before");
    await until(() => own.chat.length === 1);
    const renewed = site.guest();
    await troll.account.replaceKey(renewed.key);
    // The block names the id that the troll had when they spoke.
    await ann.account.block(own.chat[0]);
    const again = site.guest();
    await renewed.account.replaceKey(again.key);
    const seen = new Set<string>();
    own.on("change", () => own.chat.forEach(({ text }) => seen.add(text)));
    (await server.keep(again.join("match", own.id))).say("after");
    await until(() => own.game.chat.length === 2);
    (await server.keep(cat.join("match", own.id))).say("hello");
    await until(() => seen.has("hello"));
    assert.deepEqual([...seen], ["hello"]);
  });

  it("finds a renamed player's report and mute by any of their names in any case, and tells the player", async () => {
    const ann = site.guest();
    for (const [troll, old, name] of [
      [await site.named("Тролль"), "Тролль", "Ёжик"],
      [site.guest(), "Гоблин", "Зайчик"],
    ] as const) {
      const [other, own] = await site.seat([troll, ann], { players: 3, name: old });
      const player = await idOf(troll);
      await ann.account.report(own.id, player);
      await site.operator.act({ kind: "mute", player, name: old, minutes: 5 });
      const news = nextRefusal(other);
      await site.operator.act({ kind: "rename", player, name: old, newName: name, minutes: 5 });
      assert.match((await news).message, new RegExp(`changed your name to ${name}`));
      assert.equal((await troll.account.me()).renamedTo, name);
      for (const search of [old.toLowerCase(), name.toUpperCase()]) {
        const { reports, acts } = await site.operator.overview(search);
        assert.deepEqual(
          [reports.map(({ presentName }) => presentName), acts.map(({ kind }) => kind).sort()],
          [[name], ["mute", "rename"]],
        );
      }
    }
  });

  it("ends the search of one whom the monitor disconnects", async () => {
    const searching = (await site.named("Ann")).playRated({
      signal: AbortSignal.timeout(45_000),
      onOffer() {},
    });
    const ending = assert.rejects(searching, { why: "removedFromQueue" });
    const { room } = await until(async () => (await site.operator.overview()).online[0]);
    const [{ sessionId }] = server.room(room).clients;
    server.room(room)._forceClientDisconnect(sessionId);
    await ending;
  });

  it("reports with the chat that the room heard, also after the speaker has left, and with no whisper of others", async () => {
    const [ann, troll, cat] = [site.guest(), site.guest(), site.guest()];
    const own = await server.keep(ann.create("world", { name: "Ann" }));
    const other = await server.keep(troll.join("world", own.id, { name: "Troll" }));
    const third = await server.keep(cat.join("world", own.id, { name: "Cat" }));
    await until(() => other.game.players.length === 3);
    other.say("to all");
    other.say("to Ann", other.game.players[0]);
    other.say("to Cat", other.game.players[2]);
    await until(() => third.chat.some(({ text }) => text === "to Cat"));
    await other.leave();
    await assert.rejects(site.guest().account.report(own.id, await idOf(troll)), { reason: "gone" });
    for (let times = 0; times < 2; times++) await ann.account.report(own.id, await idOf(troll));
    const { reports } = await site.operator.overview();
    assert.deepEqual(
      reports.map(({ name, reporter, address, chat }) => [
        name,
        reporter,
        address,
        chat.map(({ text }) => text),
      ]),
      [["Troll", "Ann", "127.0.0.1", ["to all", "to Ann"]]],
    );
    await site.operator.ask("DELETE", `/reports/${reports[0].id}`);
    assert.deepEqual((await site.operator.overview()).reports, []);
  });

  it("is behind the monitor's password", async () => {
    const stranger = operator(server.origin, "guess");
    assert.equal((await stranger.ask("GET", "")).status, 401);
    assert.equal(
      (await stranger.ask("POST", "/acts", { kind: "ban", address: "127.0.0.1", minutes: 1 })).status,
      401,
    );
    assert.equal((await fetch(`${server.origin}/monitor/moderation`)).status, 401);
  });

  it("kicks, mutes and renames, for a guest's next game too, and logs that", async () => {
    const troll = site.guest();
    const [session] = await site.seat([troll], { name: "Troll", players: 2 });
    const [{ player, address }] = (await site.operator.overview("tro")).online;
    assert.equal(address, "127.0.0.1");
    await site.operator.act({ kind: "mute", player, name: "Troll", minutes: 10 });
    session.say("boo");
    assert.equal((await nextRefusal(session)).why, "muted");
    await site.operator.act({ kind: "rename", player, newName: "Lamb", minutes: 10 });
    await until(() => session.game.players[0].name === "Lamb");
    await site.operator.act({ kind: "kick", player });
    await until(() => session.connection === "removed");
    assert.equal((await site.seat([troll], { name: "Troll" }))[0].game.players[0].name, "Lamb");
    await assert.rejects(troll.account.claim("Troll"), /fixed by the operator until/);
    assert.deepEqual(
      (await site.operator.overview()).acts.map(({ kind }) => kind),
      ["rename", "mute", "kick"],
    );
  });

  it("bans a player with their bots, tells them until when, and lets neither a new key nor deleting end it", async () => {
    const ann = await site.named("Ann");
    const kaa = site.guest(true, (await ann.account.addBot("Kaa")).key);
    const sessions = await site.seat([ann, kaa], { players: 3 });
    await site.operator.act({
      kind: "ban",
      player: (await site.operator.overview("an")).found[0].player,
      minutes: 60,
    });
    await until(() => sessions.every(({ connection }) => connection === "removed"));
    const minutes = (Date.parse(sessions[0].parting.params.until) - Date.now()) / 60_000;
    assert.ok(minutes > 59 && minutes <= 61);
    await assert.rejects(kaa.create("world"), /banned from this server until/);
    await assert.rejects(ann.account.replaceKey(site.guest().key), /banned/);
    await ann.account.deleteData();
    await assert.rejects(ann.create("match"), /banned/);
    await server.create();
  });

  it("finds a guest by a match's link, and renames them in it", async () => {
    const { id } = await site.play([site.guest(), await site.named("Ann")], { name: "Rude" });
    const { found } = await site.operator.overview(encodeURIComponent(`${server.origin}/#/match/${id}`));
    await site.operator.act({ kind: "rename", player: found[0].player, newName: "Lamb", minutes: 1 });
    assert.deepEqual(
      JSON.parse(await server.client.api.storedReplay(id)).players.map(({ name }) => name),
      ["Lamb", "Ann"],
    );
  });

  it("lets no owner make a banned bot anew", async () => {
    const ann = await site.named("Ann");
    await site.operator.act({
      kind: "ban",
      player: await idOf(site.guest(true, (await ann.account.addBot("Kaa")).key)),
      minutes: 1,
    });
    await assert.rejects(ann.account.deleteBot("Kaa"), /is banned/);
    await assert.rejects(ann.account.addBot("Nag"), /is banned/);
    await assert.rejects(
      site.guest(true, (await ann.account.renewBotKey("Kaa")).key).create("match"),
      /banned/,
    );
  });

  it("bans an address, also from a seat that is away, until that is lifted or runs out", async () => {
    const room = await server.sdk.create("match", { players: 3 });
    const watcher = await server.join(room.roomId, { watch: true });
    room.reconnection.enabled = false;
    room.connection.close();
    await until(() => watcher.game.match.snakes[0].away);
    await site.operator.act({ kind: "ban", address: "::ffff:127.0.0.1", minutes: 60 });
    await until(() => !server.room(room.roomId));
    await assert.rejects(server.create(), /banned/);
    await site.operator.ask("DELETE", `/acts/${(await site.operator.overview()).acts[0].id}`);
    await server.create();
    await site.operator.act({ kind: "ban", address: "127.0.0.1", minutes: 0.002 });
    await until(() => server.create().catch(() => null));
  });
}
