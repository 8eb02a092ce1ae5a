import { Decoder, Encoder } from "@colyseus/schema";
import { MatchState, writeState } from "@zmeika/protocol";
import { type Direction, seededPlacer, seededRandom, type Settings, STANDARD_OFFER } from "@zmeika/rules";
import { HandClock } from "@zmeika/testkit";
import { person, watcher } from "../../../test/support/entrants.ts";
import { MatchAuthority } from "../../../apps/server/src/modes/match/match-authority.ts";
import { ServerClock } from "../src/connection/server-clock.ts";
import { MatchSession } from "../src/match/match-session.ts";

/** The clients' clocks are nowhere near the server's. */
const SKEW = 987_654;

/** Real sessions and a real authority, joined by delaying links on a clock that the test moves. */
export function simulate(
  links: { up: number; down: number; jitter: number }[],
  settings: Partial<Settings> = {},
) {
  const clock = new HandClock();
  const random = seededRandom(1);
  const placer = seededPlacer(1);
  const encoder = new Encoder(new MatchState());
  const receivers: ((patch: Uint8Array) => void)[] = [];
  const publish = () => {
    writeState(encoder.state, authority.game);
    const patch = Uint8Array.from(encoder.encode());
    encoder.discardChanges();
    for (const receive of receivers) receive(patch);
  };
  const authority = new MatchAuthority({
    settings: {
      ...STANDARD_OFFER.defaults,
      width: 100,
      height: 100,
      duration: 600,
      players: links.length,
      ...settings,
    },
    clock,
    private: false,
    map: null,
    newPlacer: () => placer,
    report: () => undefined,
    publish,
    publishTick: publish,
    publishTurn: publish,
  });
  authority.join("spectator", watcher("spectator"));

  function channel(delay: number, jitter: number) {
    let last = 0;
    return (deliver: () => void) => {
      last = Math.max(last + 1e-3, clock.now() + delay + (random.below(2001) / 1000 - 1) * jitter);
      clock.at(last, deliver);
    };
  }

  const players = links.map(({ up, down, jitter }, seat) => {
    const upstream = channel(up, jitter);
    const downstream = channel(down, jitter);
    const decoder = new Decoder(new MatchState());
    decoder.decode(encoder.encodeAll());
    const now = () => clock.now() + SKEW;
    const link = {
      room: { state: decoder.state, sessionId: `p${seat}` },
      clock: new ServerClock(),
      listen: ({ onState }) =>
        receivers.push((patch) =>
          downstream(() => {
            decoder.decode(patch);
            onState(decoder.state);
          }),
        ),
      send: (_type, turn) => upstream(() => authority.turn(`p${seat}`, turn)),
    };
    const probe = () => {
      const sentAt = now();
      upstream(() => {
        const serverTime = clock.now();
        downstream(() => link.clock.addSample(sentAt, serverTime, now()));
      });
      clock.at(clock.now() + (clock.now() < 1600 ? 200 : 1000), probe);
    };
    probe();
    const session = new MatchSession(link as never, { isQuick: false } as never as never);
    return {
      session,
      frame: () => session.frame(now()),
      sees: (other: number) =>
        session.frame(now()).snakes.find((snake) => snake.seat === other) ?? notDrawn(),
      press: (direction: Direction) => session.turn(direction, session.landingTick(now())),
    };
  });

  links.forEach((_, seat) => authority.join(`p${seat}`, person(`p${seat}`)));
  return { clock, authority, placer, players, random };
}

function notDrawn(): never {
  throw new Error("That snake is not drawn");
}
