import assert from "node:assert/strict";
import { join } from "node:path";
import { type Mock, mock } from "node:test";
import { CloseCode, type Room } from "@colyseus/sdk";
import { CLOSE_CODES, LOBBY_ROOM, MATCH_ROOM, MatchState } from "@zmeika/protocol";
import { createMatch, type Match, queueTurn, seededPlacer, step } from "@zmeika/rules";
import { steer, until } from "@zmeika/testkit";
import { fuzzApi } from "../database/fuzz-api.ts";
import { useFolders } from "../support/folders.ts";
import { seededJunk } from "../support/junk.ts";
import { OPERATOR_PASSWORD } from "../support/players.ts";
import { TICK_MS, useServer } from "../support/test-server.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TICKS = Number(process.env.FUZZ_TICKS ?? 200);
const METHODS = ["create", "join", "joinOrCreate", "joinById", "reconnect", "constructor", "%"];
const CONTENT_TYPES = ["application/json", "application/json", "application/json; charset=x", "text/plain"];

/** What clients can see of a match. */
function publicPart({ tick, apple, snakes }: Match) {
  return {
    tick,
    apple,
    snakes: snakes.map(({ body, score, crashes, away, left }) => ({ body, score, crashes, away, left })),
  };
}

describe(`fuzzing with seed ${SEED}`, () => {
  const folderWith = useFolders();
  const server = useServer(async () => ({
    database: join(folderWith({}), "zmeika.sqlite"),
    monitorPassword: OPERATOR_PASSWORD,
    // Raised, so that the junk gets past the door.
    limits: { maxRequestsPerMinute: 1e6, maxRoomsPerAddress: 1000, maxSpectators: 1000 },
  }));
  const junk = seededJunk(SEED);
  const { random } = junk;
  const closeCodes = new Set<number>();
  let printed: Mock<typeof console.error>;
  const open = new Set<Room>();

  async function enter(joining: Promise<Room>) {
    const room = await joining;
    room.reconnection.enabled = false;
    room.onMessage("*", () => {});
    room.onError(() => {});
    room.onLeave((code) => {
      closeCodes.add(code);
      open.delete(room);
    });
    open.add(room);
    return room;
  }

  /** The answer to a ping shows that the server has read all that came before it. */
  async function heard(room: Room) {
    let answered = false;
    room.ping(() => (answered = true));
    await until(() => answered || !open.has(room));
  }

  async function fuzzSocket(calmId: string) {
    const ways = [
      () => server.sdk.joinById(calmId, { watch: true }, MatchState),
      () => server.sdk.joinOrCreate(LOBBY_ROOM, junk.options()),
      () => server.sdk.create(MATCH_ROOM, { players: 1 + random.below(2) }, MatchState),
    ];
    const room = await enter(random.pick(ways)());
    for (let sent = 0; sent < 8; sent++) room.send(...junk.message());
    // Most frames end the connection, so some sockets get none.
    for (let left = random.below(3); left > 0; left--) room.connection.send(junk.frame());
    await heard(room);
    // A few stay, so that their rooms go on to play with whatever the junk left in them.
    const [oldest] = open;
    if (open.size > 12) await oldest.leave();
  }

  async function fuzzRequest(calmId: string) {
    const path = `${random.pick(METHODS)}/${random.pick([MATCH_ROOM, MATCH_ROOM, LOBBY_ROOM, "ladder", calmId, "__proto__"])}`;
    const response = await fetch(`${server.origin}/matchmake/${path}`, {
      method: "POST",
      headers: { "content-type": random.pick(CONTENT_TYPES) },
      body: junk.body(),
    });
    const answer = await response.text();
    assert.ok(response.status < 500, `${path} was answered ${response.status} ${answer}`);
  }

  async function fuzzJoin() {
    await enter(server.sdk.joinOrCreate(MATCH_ROOM, junk.options(), MatchState)).then(
      (room) => room.leave(),
      (error: { code: number; message: string }) =>
        assert.ok(error.code >= 400 && error.code < 500, error.message),
    );
  }

  // Whatever goes to the console has bypassed the structured log.
  beforeEach(() => (printed = mock.method(console, "error", () => {})));
  afterEach(() => mock.restoreAll());

  it("fails no room and leaves the match beside it exactly as the rules play it", async () => {
    const players = await server.start(["Ann", "Bob"], { duration: 3600 });
    const [{ id, game }] = players;
    // The calm match keeps the first placer to itself.
    server.placer = seededPlacer(2);
    const placer = seededPlacer(1);
    let replay = step(createMatch(game.match.settings), placer).match;

    while (replay.tick < TICKS) {
      for (const { seat, body, heading, standing } of replay.snakes) {
        if (standing || !replay.apple) continue;
        const direction = steer(replay.settings, body[0], heading, replay.apple);
        if (direction === heading) continue;
        await server.turn(players[seat], direction);
        replay = queueTurn(replay, seat, { direction });
      }
      await fuzzSocket(id);
      await fuzzJoin();
      await fuzzApi(server.origin, junk, id);
      for (let request = 0; request < 3; request++) await fuzzRequest(id);

      server.clock.advance(TICK_MS);
      replay = step(replay, placer).match;
      await until(() => players.every((player) => player.game.match.tick === replay.tick));
      for (const player of players) assert.deepEqual(publicPart(player.game.match), publicPart(replay));
    }

    await Promise.all([...open].map((room) => room.leave()));
    assert.ok(replay.snakes.some(({ apples }) => apples > 0));
    assert.ok(closeCodes.has(CLOSE_CODES.badFrame) && closeCodes.has(CloseCode.CONSENTED));
    assert.ok(!closeCodes.has(CLOSE_CODES.roomFault), "a room failed");
    assert.deepEqual(
      printed.mock.calls.map((call) => call.arguments),
      [],
    );
  });
});
