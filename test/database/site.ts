import assert from "node:assert/strict";
import type { GameServer, MatchOptions, MatchSession } from "@zmeika/client";
import { STANDARD_OFFER } from "@zmeika/rules";
import type { ServerConfig } from "@zmeika/server";
import { until } from "@zmeika/testkit";
import { guest, named, operator, OPERATOR_PASSWORD } from "../support/players.ts";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

export type Fresh = () => string | Promise<string>;

/** A server with a database of its own for each test. */
export function useStoringServer(fresh: Fresh, config: Partial<ServerConfig> = {}) {
  const server = useServer(async () => ({
    database: await fresh(),
    offer: { ...STANDARD_OFFER, defaults: { ...STANDARD_OFFER.defaults, duration: 10 } },
    monitorPassword: OPERATOR_PASSWORD,
    ...config,
  }));
  const site = {
    server,
    guest: (bot = false, key?: string) => guest(server.origin, bot, key),
    named: (name: string, bot = false) => named(server.origin, name, bot),
    get operator() {
      return operator(server.origin);
    },

    async seat([first, ...others]: GameServer[], options: MatchOptions = {}) {
      const sessions = [await server.keep(first.create("match", { players: others.length + 1, ...options }))];
      for (const other of others) sessions.push(await server.keep(other.join("match", sessions[0].id)));
      return sessions;
    },

    async begin(sessions: MatchSession[]) {
      await until(() => sessions.every(({ game }) => game.phase === "countdown"));
      server.clock.advance(COUNTDOWN_MS);
      await until(() => sessions.every(({ game }) => game.phase === "running"));
      return sessions;
    },

    async saved(player: GameServer, matchId: string) {
      const match = await player.api.whenSaved(matchId, AbortSignal.timeout(45_000));
      assert.ok(match);
      return match;
    },

    /** The first wins, as the others leave. Returns the match as they are shown it. */
    async play(players: GameServer[], options: MatchOptions = {}) {
      const [winner, ...others] = await site.begin(await site.seat(players, options));
      for (const session of [...others, winner]) await session.leave();
      return site.saved(players[0], winner.game.matchId);
    },
  };
  return site;
}
