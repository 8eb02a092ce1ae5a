import assert from "node:assert/strict";
import { type ActRequest, GameServer, newKey, type Overview } from "@zmeika/client";
import { STANDARD_OFFER } from "@zmeika/rules";
import type { MatchRecord } from "@zmeika/server";

export const OPERATOR_PASSWORD = "open-sesame";

/** A client with a key of its own. */
export function guest(origin: string, bot = false, key = newKey()) {
  return Object.assign(new GameServer(origin, { key, bot }), { key });
}

export async function named(origin: string, name: string, bot = false) {
  const player = guest(origin, bot);
  await player.account.claim(name, bot);
  return player;
}

export function operator(origin: string, password = OPERATOR_PASSWORD) {
  const ask = (method: string, path: string, body?: object) =>
    fetch(`${origin}/monitor/moderation/api${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: { authorization: `Basic ${btoa(`admin:${password}`)}`, "content-type": "application/json" },
    });
  return {
    ask,
    overview: async (search = "") => (await (await ask("GET", `?search=${search}`)).json()) as Overview,
    async act(act: ActRequest) {
      const response = await ask("POST", "/acts", act);
      assert.equal(response.status, 200, await response.text());
    },
  };
}

/** A duel that the first has won, for a test that needs no room. */
export function recordOf(ids: string[], changes: Partial<MatchRecord> = {}): MatchRecord {
  return {
    id: crypto.randomUUID(),
    room: "room",
    finishedAt: new Date().toISOString(),
    arranged: false,
    private: false,
    rated: false,
    address: "192.0.2.1",
    settings: STANDARD_OFFER.defaults,
    map: "",
    players: ids.map((id, seat) => ({ seat, id, kind: "person", name: id, unnamed: false })),
    standings: ids.map((_, seat) => ({
      seat,
      score: 9 - seat,
      apples: 9,
      crashes: 0,
      left: false,
      won: seat === 0,
    })),
    reason: "time",
    replay: JSON.stringify({ players: ids.map(() => ({ moves: "", score: 0 })) }),
    ...changes,
  };
}
