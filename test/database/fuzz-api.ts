import assert from "node:assert/strict";
import { playerIdOf } from "@zmeika/server";
import { seededJunk } from "../support/junk.ts";
import { OPERATOR_PASSWORD } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { attend, conduct } from "../support/tournaments.ts";
import { type Fresh, useStoringServer } from "./site.ts";

const KEYS = ["a", "b", "c"].map((letter) => letter.repeat(24));
const listOf = (text: string) => text.split(/,\s+/);
/** Those that end a tournament come last. */
const TOURNAMENT_ROUTES =
  listOf(`GET tournaments/*, GET tournaments/*/games, GET tournaments/*/tournament.json,
  GET tournaments/*/standings.csv, GET tournaments/*/games.csv, POST tournaments/*/entrants, POST tournaments/*/bots,
  POST tournaments/*/games/*/repeat, POST tournaments/*/pause, POST tournaments/*/resume,
  DELETE tournaments/*/entrants/*, DELETE tournaments/*/entrants/me, POST tournaments/*/start,
  POST tournaments/*/finish, DELETE tournaments/*, DELETE ~/tournaments/*`);
const MATCH_ROUTES = listOf("GET matches/*, GET matches/*/replay");
const ROUTES = [
  ...listOf(`GET features, GET me, PUT me, DELETE me, PUT me/key, GET me/export, POST me/bots, PUT me/bots/*/key,
  DELETE me/bots/*/key, DELETE me/bots/*, POST me/blocks, DELETE me/blocks/*, POST reports, GET players/*, GET ladder,
  GET matches, GET replays/*, GET tournaments, POST tournaments, POST maps, GET maps/*, GET me/maps, DELETE me/maps/*,
  DELETE ~/maps/*, GET ~, POST ~/acts, DELETE ~/acts/*, DELETE ~/reports/*, GET me/saved-bots,
  PUT me/saved-bots/*, GET me/saved-bots/*/versions/*, GET classes, POST classes, GET classes/*, DELETE ~/classes/*`),
  ...listOf("GET daily/days, GET daily/*, GET daily/*/ghosts, GET daily/*/par"),
  ...TOURNAMENT_ROUTES,
  ...MATCH_ROUTES,
];
const FIELDS = "name bot key player room kind period next search minutes newName reason level".split(" ");
const WORDS = [
  "Ann",
  "Kaa",
  "\0",
  "'; drop table players; --",
  "%",
  "\\",
  "__proto__",
  "я".repeat(300),
  "1~1e999~x",
  "9".repeat(12),
  "7",
  "1~1500~x",
  "bots",
  "month",
  "mute",
  "0".repeat(24),
  "rename",
];

/** One request to a route of the database, with values that are near enough to sense to get deep. Returns its status. */
export async function fuzzApi(
  origin: string,
  junk: ReturnType<typeof seededJunk>,
  roomId: string,
  { target = junk.random.pick(ROUTES), address = "192.0.2.1" } = {},
) {
  const { random } = junk;
  const word = () => random.pick([...WORDS, roomId, ...KEYS, ...KEYS.map(playerIdOf)]);
  const fields = (value: () => unknown) =>
    FIELDS.filter(() => random.below(4) === 0).map((name) => [name, value()]);
  const [method, route] = target.split(" ");
  const isOperators = route.startsWith("~");
  const path = (isOperators ? `monitor/moderation/api${route.slice(1)}` : `api/${route}`).replaceAll(
    "*",
    () => (random.below(9) === 0 ? "%E0%" : encodeURIComponent(word())),
  );
  const response = await fetch(`${origin}/${path}?${new URLSearchParams(fields(word) as string[][])}`, {
    method,
    headers: {
      authorization: isOperators
        ? `Basic ${btoa(`:${OPERATOR_PASSWORD}`)}`
        : `Bearer ${random.pick([...KEYS, "short"])}`,
      "content-type": "application/json",
      "x-forwarded-for": address,
    },
    body:
      method === "GET"
        ? undefined
        : random.below(4) === 0
          ? junk.body()
          : JSON.stringify({
              name: random.pick(["Ann", word()]),
              level: random.pick(["easy", word()]),
              ...Object.fromEntries(fields(word)),
            }),
  });
  const answer = await response.text();
  assert.ok(response.status < 500, `${method} ${response.url} was answered ${response.status} ${answer}`);
  return response.status;
}

export function junkRequests(fresh: Fresh) {
  const teardowns = useTeardowns();
  // The limit on changes counts by address, and each request can then name its own.
  const { server, named, guest } = useStoringServer(fresh, { trustProxy: ["loopback"] });

  it("fail no query about a tournament or a match that exists", async () => {
    const players = KEYS.map((key) => guest(false, key));
    const [{ account, tournaments }] = players;
    await account.claim("Olga", false);
    const create = () => tournaments.create({ name: "Cup" });
    const running = await create();
    for (const player of players) teardowns.push((await attend(player, running)).stop);
    const { seat, play, close } = conduct(server, running);
    teardowns.push(close);
    await tournaments.order(running, "start");
    await play(await seat());
    const [game] = await tournaments.games(running);
    const { entrants } = await tournaments.get(running);

    const junk = seededJunk(1);
    const unreached: string[] = [];
    /** A route that never succeeds has had its junk turned away at the door. */
    const fuzz = async (route: string, ...idLists: string[][]) => {
      const statuses = new Set<number>();
      const address = `192.0.2.${TOURNAMENT_ROUTES.indexOf(route) + 2}`;
      const targets = idLists.map((ids) => ids.reduce((path, id) => path.replace("*", id), route));
      for (let sent = 0; sent < (statuses.has(200) ? 12 : 100); sent++)
        for (const target of targets)
          statuses.add(await fuzzApi(server.origin, junk, game.match, { target, address }));
      if (!statuses.has(200)) unreached.push(`${route}: ${[...statuses]}`);
    };
    for (const route of MATCH_ROUTES) await fuzz(route, [game.match]);
    for (const route of TOURNAMENT_ROUTES) {
      const open = await create();
      for (const player of players.slice(1)) await player.tournaments.enter(open, {});
      const innerIds = route.includes("games")
        ? [game.id, game.id]
        : [(await tournaments.get(open)).entrants[0].id, entrants[0].id];
      await fuzz(route, [open, innerIds[0]], [running, innerIds[1]]);
      // An organiser may have only a few at a time. The junk may have deleted this one already.
      await tournaments.delete(open).catch(() => null);
    }
    assert.deepEqual(unreached, []);
  });

  it("fail no query, and run into the limit on changes", async () => {
    await named("Ann");
    const junk = seededJunk(1);
    const statuses = new Set();
    for (let sent = 0; sent < 1000; sent++) statuses.add(await fuzzApi(server.origin, junk, "room"));
    for (const status of [200, 400, 403, 404, 409, 429]) assert.ok(statuses.has(status), `${status}`);
  });
}
