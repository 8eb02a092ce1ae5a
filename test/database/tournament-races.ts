import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { STANDARD_OFFER } from "@zmeika/rules";
import { readTournament } from "../../apps/server/src/features/tournaments/tournament-rows.ts";
import { saveBatch } from "../../apps/server/src/platform/checkpoints/queries.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { type Database, findRows } from "../../apps/server/src/platform/store/tables.ts";
import { recordOf } from "../support/players.ts";
import * as queries from "./queries.ts";
import type { Fresh } from "./site.ts";

const TRIES = 8;

/** Runs changes to one tournament at the same moment. Either may come first, and the result must fit that order. */
export function tournamentRaces(fresh: Fresh) {
  let db: Database;
  const drivers = ["one", "two", "three"];
  before(async () => {
    db = await openDatabase(await fresh());
    // Only a process that has a lease can drive a tournament.
    for (const lease of ["driver", ...drivers])
      await saveBatch(db, { lease, processId: lease, whole: [], progress: "", closed: [] });
  });
  after(() => db.destroy());

  const newId = () => randomUUID().slice(-12);
  const outcomes = async (changes: Promise<unknown>[]) =>
    (await Promise.allSettled(changes)).map((each) =>
      each.status === "fulfilled" ? "done" : (each.reason.why ?? assert.fail(each.reason)),
    );
  /** Starts the changes in another order on every second try. */
  const race = async (turn: number, ...changes: (() => Promise<unknown>)[]) => {
    const found = await outcomes((turn % 2 ? changes.toReversed() : changes).map((change) => change()));
    return turn % 2 ? found.toReversed() : found;
  };
  const claim = (keyId: string) => queries.claimName(db, { keyId, name: keyId, mayBeNew: true, now: 0 });
  const create = (organiser: string, id = newId()) => {
    const terms = { format: "round-robin", seats: 2, games: 2, admits: "both", map: "" } as const;
    const tournament = { id, name: "Cup", listed: true, startsAt: null, address: "" };
    const settings = STANDARD_OFFER.defaults;
    return queries.createTournament(
      db,
      organiser,
      { ...tournament, terms: { ...terms, settings } },
      Date.now(),
    );
  };

  async function open(count: number) {
    const id = newId();
    const organiser = newId();
    await claim(organiser);
    await create(organiser, id);
    const enter = (keyId = newId()) =>
      queries.enterTournament(db, id, {
        player: { id: keyId, kind: "person" },
        name: "Ann",
        watch: false,
        address: "",
      });
    const keys = Array.from({ length: count }, newId);
    for (const key of keys) await enter(key);
    const order = (command: Parameters<typeof queries.organise>[3]) =>
      queries.organise(db, id, organiser, command, Date.now());
    return { id, organiser, keys, enter, order, read: () => readTournament(db, id) };
  }

  /** Starts a tournament of two, and opens its first game. */
  async function playing() {
    const cup = await open(2);
    await cup.order({ kind: "start" });
    await queries.claimTournaments(db, "driver", Date.now());
    const openGame = async () => {
      const { row, ready } = await queries.drivenTournament(db, cup.id);
      const [{ id, round, entrants }] = ready;
      const record = recordOf(cup.keys, { contest: { tournament: cup.id } });
      const game = { tournament: cup.id, id, round, entrants: JSON.stringify(entrants), match_id: record.id };
      const added = [{ ...game, room: "room", process: "driver", scores: null }];
      assert.ok(await queries.applyDecision(db, cup.id, "driver", { version: row.version, added }));
      return { game: id, match: record.id, save: () => queries.saveMatch(db, record) };
    };
    return { ...cup, openGame, ...(await openGame()) };
  }

  const tryOften = (title: string, attempt: (turn: number) => Promise<void>) =>
    it(title, async () => {
      for (let turn = 0; turn < TRIES; turn++) await attempt(turn);
    });

  it("let in no more entrants than the limit, each under a name and a number of their own", async () => {
    const { enter, read } = await open(MOST_ENTRANTS - 4);
    const found = await outcomes(Array.from({ length: 12 }, () => enter()));
    assert.deepEqual(found.sort(), [...Array(4).fill("done"), ...Array(8).fill("tournamentFull")]);
    const { entrants } = await read();
    for (const field of ["name", "number"])
      assert.equal(new Set(entrants.map((each) => each[field])).size, MOST_ENTRANTS);
  });

  it("let an organiser have no more than five unfinished", async () => {
    const { organiser } = await open(0);
    const found = await outcomes(Array.from({ length: 10 }, () => create(organiser)));
    assert.equal(found.filter((each) => each === "done").length, 4);
  });

  tryOften("number an entrant who comes at the start, or refuse them", async (turn) => {
    const { enter, order, read } = await open(2);
    const [, entered] = await race(turn, () => order({ kind: "start" }), enter);
    const numbers = (await read()).entrants.map(({ number }) => number);
    assert.deepEqual(numbers, { done: [0, 1, 2], tournamentStarted: [0, 1] }[entered]);
  });

  tryOften("list a guest once, under the name that they claim while entering twice", async (turn) => {
    const { enter, read } = await open(0);
    const key = newId();
    await race(
      turn,
      () => enter(key),
      () => claim(key),
      () => enter(key),
    );
    assert.deepEqual(
      (await read()).entrants.map(({ claimed_name }) => claimed_name),
      [key],
    );
  });

  tryOften("count a result in the ranks, or not at all, when the organiser finishes", async (turn) => {
    const { id, match, save, order, read } = await playing();
    assert.deepEqual(await race(turn, save, () => order({ kind: "finish" })), ["done", "done"]);
    const { entrants } = await read();
    const [{ expires_at }] = await findRows(db, "matches", { id: match });
    const counted = (await findRows(db, "tournament_games", { tournament: id })).length === 1;
    assert.deepEqual(
      [entrants.every(({ place }) => place !== null), expires_at === null],
      [counted, counted],
    );
  });

  tryOften("keep a result that comes with a repeat and a removal", async (turn) => {
    const { game, save, openGame, order, read } = await playing();
    await save();
    const second = await openGame();
    const { row, entrants } = await read();
    const remove = () => order({ kind: "remove", entrant: entrants[0].id });
    const found = await race(turn, second.save, () => order({ kind: "repeat", game }), remove);
    const after = await read();
    assert.deepEqual(
      [found, after.schedule.played.map(({ id }) => id), after.row.version - row.version],
      [["done", "done", "done"], [second.game], 3],
    );
  });

  tryOften("have one driver, and no decision from another", async () => {
    const { id, order } = await open(2);
    await order({ kind: "start" });
    const claims = await Promise.all(drivers.map((each) => queries.claimTournaments(db, each, Date.now())));
    const holds = claims.map((claimed) => claimed.some((each) => each.id === id));
    assert.equal(holds.filter(Boolean).length, 1);
    const decisions = drivers.map((each) => queries.applyDecision(db, id, each, { version: 0 }));
    assert.deepEqual(await Promise.all(decisions), holds);
  });

  tryOften("keep no name of a player who is erased at the start, or with their result", async (turn) => {
    const starting = await open(3);
    const running = await playing();
    for (const [{ keys, read }, change] of [
      [starting, () => starting.order({ kind: "start" })],
      [running, running.save],
    ] as const) {
      assert.deepEqual(await race(turn, change, () => queries.deletePlayer(db, keys[0])), ["done", "done"]);
      const { entrants } = await read();
      assert.deepEqual(
        entrants.map(({ number }) => number),
        [...entrants.keys()],
      );
      for (const { player, name, removed_after } of entrants)
        assert.ok(
          keys.slice(1).includes(player) || (player === null && name === "Player" && removed_after !== null),
        );
    }
    assert.equal((await findRows(db, "matches", { id: running.match }))[0].expires_at, null);
  });
}
