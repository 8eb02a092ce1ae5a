import assert from "node:assert/strict";
import { Decoder, Encoder } from "@colyseus/schema";
import { type MatchSnapshot, MatchState, plainText, readState, writeState } from "@zmeika/protocol";
import { createMatch, directionBetween, facing, line, type Match, STANDARD_OFFER, step } from "@zmeika/rules";
import fc from "fast-check";
import { anySettings, randomPlay } from "../../rules/test/random-play.ts";

function gameOf(match: Match): MatchSnapshot {
  const players = match.snakes.map(({ seat }) => ({
    seat,
    name: `P${seat}`,
    occupant: `s${seat}`,
    bot: "",
    player: `p${seat}`,
    unnamed: false,
    settledTurn: 0,
    look: { pattern: "stars", head: "cat" },
  }));
  return {
    phase: "running",
    round: 1,
    startsAt: 1234.5,
    spectators: 2,
    players,
    match,
    result: null,
    private: false,
    closing: false,
    saved: false,
    paused: false,
    host: "",
    chat: [],
    kept: [],
    keptUntil: 0,
    queue: [],
    mostBots: 2,
    matchId: "m",
    place: "lake",
    arranged: false,
    label: "",
  };
}

/** Returns a function that sends a match through the wire. */
function wire() {
  const encoder = new Encoder(new MatchState());
  const decoder = new Decoder(new MatchState());
  return (match: Match) => {
    writeState(encoder.state, gameOf(match));
    const patch = Uint8Array.from(encoder.encode());
    encoder.discardChanges();
    decoder.decode(patch);
    return { bytes: patch.length, received: readState(decoder.state) };
  };
}

function publicPart({ snakes, tick, apple, appleMovesIn, settings }: Match) {
  return {
    tick,
    apple,
    appleMovesIn,
    settings: { ...settings },
    snakes: snakes.map((snake) => ({ ...snake, turns: facing(snake, tick) })),
  };
}

describe("the match state", () => {
  it("arrives as it was sent, through turns, growth and crashes", () => {
    fc.assert(
      fc.property(anySettings, fc.nat(), (settings, seed) => {
        const send = wire();
        for (const tick of randomPlay({ ...settings, stallLimit: 1 }, seed)) {
          for (const match of [tick.before, tick.match]) {
            assert.deepEqual(publicPart(send(match).received.match), publicPart(match));
          }
        }
      }),
      { seed: 2567, numRuns: 40 },
    );
  });

  it("keeps a long winding body right, for no more bytes than a short one takes with its pops", () => {
    const start = createMatch({ ...STANDARD_OFFER.defaults, width: 100, height: 100, players: 1 });
    const stairs = Array.from({ length: 190 }, (_, index) => ({ x: (index + 1) >> 1, y: index >> 1 }));
    const send = wire();
    const bytes = stairs.slice(90).map((_, moves) => {
      const body = stairs.slice(moves, moves + 90).reverse();
      const snake = { ...start.snakes[0], body, heading: directionBetween(body[1], body[0]) };
      const { bytes, received } = send({ ...start, snakes: [snake] });
      assert.deepEqual(received.match.snakes[0].body, body);
      return bytes;
    });
    assert.ok(bytes.slice(1).reduce((sum, each) => sum + each) / 99 <= 15);
  });

  it("spends the same few bytes on a move at any length", () => {
    const bytesAt = (length: number) => {
      const start = createMatch({ ...STANDARD_OFFER.defaults, width: 100, height: 100, players: 1 });
      const body = [
        ...line({ x: 90, y: 0 }, "left", 91),
        ...line({ x: 0, y: 1 }, "down", 99),
        ...line({ x: 1, y: 99 }, "right", 99),
      ];
      const match = {
        ...start,
        snakes: [{ ...start.snakes[0], body: body.slice(0, length), standing: false }],
      };
      const send = wire();
      send(match);
      return send(step(match).match).bytes;
    };
    assert.deepEqual([3, 50, 250].map(bytesAt), [7, 7, 7]);
  });
});

describe("plain text", () => {
  it("keeps any script and drops what would steer a terminal or a line's direction", () => {
    assert.equal(plainText(" Змейка\t🐍 <b>\n"), "Змейка 🐍 <b>");
    assert.equal(plainText("a\u001b[2Jb\u202ec\u2066d\u009b"), "a[2Jbcd");
    assert.equal(plainText("\u200b \u3164"), "");
  });
});
