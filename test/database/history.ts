import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { type Fresh, useStoringServer } from "./site.ts";

export function history(fresh: Fresh) {
  const site = useStoringServer(fresh);
  const { server } = site;

  it("has a match's result and its very replay after its room has closed", async () => {
    const { id, standings, expiresAt } = await site.play([site.guest(), site.guest()], {
      name: "Ann",
      map: "maze",
    });
    assert.deepEqual(
      standings.map(({ name, place, left, own }) => [name, place, left, own]),
      [
        ["Ann", 1, false, true],
        ["Player 2", 2, true, false],
      ],
    );
    assert.equal(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000), 30);
    await until(() => !server.room(server.records[0].room));
    assert.equal(await server.client.api.storedReplay(id), server.records[0].replay);
  });

  it("shows a private game to its players and through its link alone", async () => {
    const [ann, bob, cat] = [await site.named("Ann"), await site.named("Bob"), await site.named("Cat")];
    const [open, hidden] = [await site.play([ann, bob]), await site.play([ann, bob], { private: true })];
    const idsFor = async (asker) => (await asker.api.history("Ann")).matches.map(({ id }) => id);
    assert.deepEqual(await idsFor(ann), [hidden.id, open.id]);
    for (const other of [cat, server.client]) assert.deepEqual(await idsFor(other), [open.id]);
    assert.equal((await cat.api.storedMatch(hidden.id)).private, true);
  });

  it("keeps a private game's score out of the profile that others see", async () => {
    const ann = await site.named("Ann");
    const [session] = await site.begin(await site.seat([ann], { private: true }));
    // From its corner to the first apple, in the middle.
    const match = () => server.gameIn(session.id).match;
    while (match().snakes[0].score === 0) {
      if (match().snakes[0].body[0].x === match().apple.x && match().snakes[0].heading !== "down")
        await server.turn(session, "down");
      server.clock.advance(125);
      assert.equal(match().snakes[0].crashes, 0);
    }
    await server.room(session.id).disconnect();
    await site.saved(ann, session.game.matchId);
    assert.equal((await ann.api.profile("Ann")).bestScores[0].score, 1);
    assert.deepEqual((await server.client.api.profile("Ann")).bestScores, []);
  });

  it("comes in pages, newest first, and so does the export", async () => {
    const ann = await site.named("Ann");
    const played = [];
    while (played.length < 23) played.unshift((await site.play([ann])).id);
    const first = await ann.api.history("Ann");
    const second = await ann.api.history("Ann", first.next);
    assert.deepEqual(
      [[...first.matches, ...second.matches].map(({ id }) => id), second.next],
      [played, null],
    );
    assert.deepEqual(
      JSON.parse(await ann.account.exportData()).matches.Ann.map(({ id }) => id),
      played,
    );
  });
}
