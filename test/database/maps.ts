import assert from "node:assert/strict";
import { STANDARD_OFFER } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import * as queries from "./queries.ts";
import { DAY_MS } from "../../apps/server/src/platform/store/tables.ts";
import { squareMap } from "../support/maps.ts";
import { type Fresh, useStoringServer } from "./site.ts";

export function postedMaps(fresh: Fresh) {
  const side = { min: 11, max: 30 };
  const offer = { ...STANDARD_OFFER, ranges: { ...STANDARD_OFFER.ranges, width: side, height: side } };
  const site = useStoringServer(fresh, { offer });
  const { server } = site;

  it("are known by their clean form, are played unrated in either mode, and stay in their author's list", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    const posted = await ann.api.postMap(squareMap(21), "My garden");
    assert.deepEqual([posted.lasting, posted.listed], [true, true]);
    const again = await bob.api.postMap(`\ufeff${squareMap(21).toLowerCase().replaceAll("\n", " \r\n")}`);
    assert.deepEqual(again, { id: posted.id, lasting: true, listed: false });

    const match = await site.play([ann, bob], { map: posted.id });
    assert.deepEqual(
      [match.rated, JSON.parse(await ann.api.storedReplay(match.id)).map.text],
      [false, squareMap(21)],
    );
    assert.equal((await server.keep(bob.create("world", { map: posted.id }))).game.map.text, squareMap(21));
    const own = [{ id: posted.id, name: "My garden", text: squareMap(21) }];
    assert.deepEqual(
      [await ann.account.maps(), JSON.parse(await ann.account.exportData()).maps, await bob.account.maps()],
      [own, own, []],
    );
    await ann.account.unlistMap(posted.id);
    assert.deepEqual([await ann.account.maps(), (await bob.api.map(posted.id)).width], [[], 21]);
  });

  it("are refused with a coded cause, outside the operator's ranges, and past their size and rate", async () => {
    const post = (body: string | Uint8Array) => fetch(`${server.origin}/api/maps`, { method: "POST", body });
    assert.deepEqual(await (await post("S..\n.?.")).json(), {
      code: 400,
      error: 'map:2:2: "?" (U+003F) is no cell. Use . or a space, X or #, H, S and +.',
      problems: [{ code: "unknownMark", cell: { x: 1, y: 1 }, values: { mark: '"?" (U+003F)' } }],
      place: { line: 2, column: 2 },
      why: "badMap",
      params: {
        code: "unknownMark",
        mark: '"?" (U+003F)',
        problem: '"?" (U+003F) is no cell. Use . or a space, X or #, H, S and +',
      },
    });
    assert.match(await (await post("")).text(), /empty/);
    assert.match(await (await post(Buffer.from(squareMap(11), "utf16le"))).text(), /UTF-8/);
    for (const cells of [5, 31])
      await assert.rejects(server.client.api.postMap(squareMap(cells)), /from 11 × 11 to 30 × 30/);
    assert.match(await (await post(".".repeat(70_000))).text(), /at most 65536 bytes/);
    const statuses = [];
    while (statuses.length < 120) statuses.push((await post("?")).status);
    assert.deepEqual([...new Set(statuses)], [400, 429]);
  });

  it("can be removed by the operator, with the games on them, for good", async () => {
    const { id } = await server.client.api.postMap(squareMap(11));
    const [doomed, other] = [await server.create({ map: id }), await server.create()];
    assert.deepEqual((await site.operator.overview()).maps, [{ id, text: squareMap(11) }]);
    await site.operator.ask("DELETE", `/maps/${id}`);
    await until(() => doomed.connection === "closed");
    await assert.rejects(server.create({ map: id }), /does not have that map/);
    await assert.rejects(server.client.api.postMap(squareMap(11)), /removed/);
    assert.deepEqual([other.connection, (await site.operator.overview()).maps], ["connected", []]);
  });

  it("fill their room and no more, and then only the unlisted and long unused give way", async () => {
    const db = await openDatabase(await fresh());
    await queries.claimName(db, { keyId: "ann", name: "Ann", mayBeNew: true, now: 0 });
    const save = (id: string, day: number, keyId?: string) =>
      queries.saveMap(db, { id, text: ".".repeat(700), name: "", keyId }, 3000, day * DAY_MS);
    const outcomes = [
      await save("listed", 0, "ann"),
      await save("played", 0),
      await save("unused", 0),
      await save("new", 29),
    ];
    await queries.mapText(db, "played", 20 * DAY_MS);
    outcomes.push(await save("new", 31), await save("newer", 31));
    const kept = (await queries.latestMaps(db)).map(({ id }) => id);
    await db.destroy();
    assert.deepEqual(
      [outcomes, kept],
      [
        ["listed", "stored", "stored", "full", "stored", "full"],
        ["new", "played", "listed"],
      ],
    );
  });
}
