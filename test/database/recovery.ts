import assert from "node:assert/strict";
import { newKey } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { type Fresh, useStoringServer } from "./site.ts";

export function recovery(fresh: Fresh) {
  const site = useStoringServer(fresh);
  const { server } = site;
  const recover = (code: string) => server.client.account.recover(code);

  it("opens the present key with a code as people type it, until the code or the key is replaced", async () => {
    await assert.rejects(site.guest().account.makeRecoveryCode(), { why: "nameNeeded" });
    const ann = await site.named("Ann");
    const [old, code] = [await ann.account.makeRecoveryCode(), await ann.account.makeRecoveryCode()];
    await ann.account.claim("Anna");
    const typed = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l")}\n`;
    assert.deepEqual([await recover(code), await recover(typed)], [ann.key, ann.key]);
    await assert.rejects(recover(old), { why: "wrongRecoveryCode" });
    await assert.rejects(recover(code.slice(1)), { why: "badRecoveryCode" });
    assert.equal((await ann.account.replaceKey(newKey())).hasRecoveryCode, false);
    await assert.rejects(recover(code), { why: "wrongRecoveryCode" });
  });

  it("lets a class sign in at once, and stops an address that guesses", async () => {
    const ann = await site.named("Ann");
    const code = await ann.account.makeRecoveryCode();
    const all = (count: number, typed: string) =>
      Promise.all(Array.from({ length: count }, () => recover(typed).catch(({ why }) => why)));
    assert.deepEqual(new Set(await all(30, code)), new Set([ann.key]));
    assert.deepEqual(new Set(await all(60, "0000-0000-0000")), new Set(["wrongRecoveryCode"]));
    await assert.rejects(recover(code), { why: "tooManyWrongCodes" });
  });

  it("brings a guest's matches and blocks to a name, but takes nothing from another name", async () => {
    const [ann, bob, visitor] = [await site.named("Ann"), await site.named("Bob"), site.guest()];
    const { id } = await site.play([visitor]);
    const blocked = { player: (await bob.account.me()).player, name: "Bob" };
    for (const each of [ann, visitor]) await each.account.block(blocked);
    assert.deepEqual((await ann.account.takeGuest(visitor.key)).blocks, [blocked]);
    const { matches } = await bob.api.history("Ann");
    assert.deepEqual(
      matches.map((match) => [match.id, match.expiresAt]),
      [[id, null]],
    );
    await site.play([bob]);
    await ann.account.takeGuest(bob.key);
    assert.equal((await bob.api.history("Ann")).matches.length, 1);
  });

  it("does not give a player the ban of the guest who used the computer before, and lets the banned sign in", async () => {
    const [ann, visitor] = [await site.named("Ann"), site.guest()];
    const ban = async (each) =>
      site.operator.act({ kind: "ban", player: (await each.account.me()).player, minutes: 5 });
    await ban(visitor);
    await ann.account.takeGuest(visitor.key);
    // Any act makes the server read its sanctions again.
    await site.operator.act({ kind: "mute", address: "192.0.2.1", minutes: 5 });
    await server.keep(ann.create("match"));
    await ban(ann);
    assert.equal((await ann.account.takeGuest(newKey())).named.name, "Ann");
  });

  it("does not pretend to delete the data of a key that has been replaced", async () => {
    const ann = await site.named("Ann");
    await ann.account.replaceKey(newKey());
    await assert.rejects(ann.account.deleteData(), { why: "keyRetired" });
    assert.equal((await ann.api.profile("Ann")).name, "Ann");
  });

  it("lets the operator give a name back, or free it", async () => {
    const thief = await site.named("Ann");
    const session = await server.keep(thief.create("match"));
    const act = async (kind: string, player: string) =>
      (await site.operator.ask("POST", "/acts", { kind, player })).json();
    const { player } = await thief.account.me();
    const ann = site.guest(false, await recover((await act("giveBack", player)).code));
    assert.equal((await until(() => session.parting)).why, "keyRetired");
    assert.deepEqual([(await ann.account.me()).named.name, (await thief.account.me()).named], ["Ann", null]);

    await site.named("Ann 2");
    assert.deepEqual(await act("free", player), { newName: "Ann 3" });
    await site.named("Ann");
    assert.equal((await ann.account.me()).renamedTo, "Ann 3");
    assert.equal((await act("free", (await site.guest().account.me()).player)).why, "nameNotClaimed");
  });
}
