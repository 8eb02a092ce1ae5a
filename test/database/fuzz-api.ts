import assert from "node:assert/strict";
import { playerIdOf } from "@zmeika/server";
import { seededJunk } from "../support/junk.ts";
import { OPERATOR_PASSWORD } from "../support/players.ts";
import { type Fresh, useStoringServer } from "./site.ts";

const KEYS = ["a", "b", "c"].map((letter) => letter.repeat(24));
const ROUTES =
  `GET features, GET me, PUT me, DELETE me, PUT me/key, GET me/export, POST me/bots, PUT me/bots/*/key,
  DELETE me/bots/*/key, DELETE me/bots/*, POST me/blocks, DELETE me/blocks/*, POST reports, GET players/*, GET ladder,
  GET matches, GET matches/*, GET matches/*/replay,
  GET tournaments, POST tournaments, GET tournaments/*, GET tournaments/*/games.csv, POST tournaments/*/entrants,
  POST tournaments/*/start, POST tournaments/*/bots, DELETE tournaments/*, DELETE ~/tournaments/*,
  POST maps, GET maps/*, GET me/maps, DELETE me/maps/*, DELETE ~/maps/*, GET ~, POST ~/acts, DELETE ~/acts/*, DELETE ~/reports/*`.split(
    /,\s+/,
  );
const FIELDS = "name bot key player room kind period next search minutes newName reason".split(" ");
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
export async function fuzzApi(origin: string, junk: ReturnType<typeof seededJunk>, roomId: string) {
  const { random } = junk;
  const word = () => random.pick([...WORDS, roomId, ...KEYS, ...KEYS.map(playerIdOf)]);
  const fields = (value: () => unknown) =>
    FIELDS.filter(() => random.below(4) === 0).map((name) => [name, value()]);
  const [method, route] = random.pick(ROUTES).split(" ");
  const isOperators = route.startsWith("~");
  const path = (isOperators ? `monitor/moderation/api${route.slice(1)}` : `api/${route}`).replace("*", () =>
    random.below(9) === 0 ? "%E0%" : encodeURIComponent(word()),
  );
  const response = await fetch(`${origin}/${path}?${new URLSearchParams(fields(word) as string[][])}`, {
    method,
    headers: {
      authorization: isOperators
        ? `Basic ${btoa(`:${OPERATOR_PASSWORD}`)}`
        : `Bearer ${random.pick([...KEYS, "short"])}`,
      "content-type": "application/json",
    },
    body:
      method === "GET"
        ? undefined
        : random.below(4) === 0
          ? junk.body()
          : JSON.stringify({ name: random.pick(["Ann", word()]), ...Object.fromEntries(fields(word)) }),
  });
  const answer = await response.text();
  assert.ok(response.status < 500, `${method} ${response.url} was answered ${response.status} ${answer}`);
  return response.status;
}

export function junkRequests(fresh: Fresh) {
  const { server, named } = useStoringServer(fresh);

  it("fail no query, and run into the limit on changes", async () => {
    await named("Ann");
    const junk = seededJunk(1);
    const statuses = new Set();
    for (let sent = 0; sent < 1000; sent++) statuses.add(await fuzzApi(server.origin, junk, "room"));
    for (const status of [200, 400, 403, 404, 409, 429]) assert.ok(statuses.has(status), `${status}`);
  });
}
