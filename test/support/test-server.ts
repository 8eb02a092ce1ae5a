import { matchMaker, type Room } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { type AnySession, GameServer, type MatchOptions, type MatchSession } from "@zmeika/client";
import { type MatchState, readState, type WorldState } from "@zmeika/protocol";
import { seededPlacer } from "@zmeika/rules";
import type { MatchRecord, RunningServer, ServerConfig } from "@zmeika/server";
import { HandClock, until } from "@zmeika/testkit";
import { startLocalServer } from "@zmeika/testkit/local-server";

export const COUNTDOWN_MS = 3000;
export const TICK_MS = 125;

/** The real server on a free loopback port, with a clock that the test moves. It is new for each test. */
export function useServer(config: Partial<ServerConfig> | (() => Promise<Partial<ServerConfig>>) = {}) {
  const sessions: AnySession[] = [];
  const sdkRooms = [];
  class KeptClient extends Client {
    protected override createRoom(name, schema) {
      sdkRooms.push(super.createRoom(name, schema));
      return sdkRooms.at(-1);
    }
  }
  const keep = async <Session extends AnySession>(joining: Promise<Session>) => {
    const session = await joining;
    sessions.push(session);
    return session;
  };
  const server = {
    origin: "",
    clock: new HandClock(),
    placer: seededPlacer(1),
    running: null as RunningServer,
    records: [] as MatchRecord[],
    stop: async () => {},
    drain: async () => {},
    keep,
    get client() {
      return new GameServer(server.origin);
    },
    /** The SDK without our client layer. */
    get sdk() {
      return new KeptClient(server.origin);
    },
    create: (options?: MatchOptions) => keep(server.client.create("match", options)),
    join: (id: string, options?: MatchOptions) => keep(server.client.join("match", id, options)),
    room: (id: string) => matchMaker.getLocalRoomById(id) as Room<{ state: MatchState & WorldState }>,
    gameIn: (id: string) => readState(server.room(id).state),

    /** Seats the players and plays the first tick. */
    async start(names: string[], options: MatchOptions = {}) {
      const first = await server.create({ name: names[0], players: names.length, ...options });
      const players = [first];
      for (const name of names.slice(1)) players.push(await server.join(first.id, { name }));
      server.clock.advance(COUNTDOWN_MS);
      await until(() => players.every(({ game }) => game.phase === "running"));
      return players;
    },

    /** Turns on the coming tick, and waits until the server has it. */
    async turn(session: MatchSession, direction: Parameters<MatchSession["turn"]>[0]) {
      const { tick } = server.gameIn(session.id).match;
      await until(() => session.game.match.tick === tick);
      session.turn(direction, tick + 1);
      await until(
        () => server.gameIn(session.id).match.snakes[session.seat ?? -1].turns[0]?.direction === direction,
      );
    },
  };

  beforeEach(async () => {
    server.clock = new HandClock();
    server.placer = seededPlacer(1);
    const own = typeof config === "function" ? await config() : config;
    const running = await startLocalServer(own, { clock: server.clock, newPlacer: () => server.placer });
    let stopping: Promise<void> | undefined;
    server.running = running;
    server.records = [];
    running.onRecord((record) => server.records.push(record));
    server.origin = running.origin;
    server.drain = running.drain;
    server.stop = () => (stopping ??= running.stop());
  });

  afterEach(async () => {
    // Otherwise the SDK keeps calling the port, which the server of another test may get.
    for (const room of sdkRooms.splice(0)) room.reconnection.enabled = false;
    await Promise.all(sessions.splice(0).map((session) => session.leave()));
    await server.stop();
  });

  return server;
}
