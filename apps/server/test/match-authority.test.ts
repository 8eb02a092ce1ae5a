import assert from "node:assert/strict";
import { nameIn } from "@zmeika/client";
import type { MatchSnapshot } from "@zmeika/protocol";
import { seededPlacer, STANDARD_OFFER } from "@zmeika/rules";
import { HandClock } from "@zmeika/testkit";
import { person, watcher } from "../../../test/support/entrants.ts";
import { MatchAuthority } from "../src/modes/match/match-authority.ts";

function seated(...ids: string[]) {
  const clock = new HandClock();
  const published: MatchSnapshot[] = [];
  const made = { placers: 0 };
  const publish = () => void published.push(authority.game);
  const settings = { ...STANDARD_OFFER.defaults, duration: 10 };
  const authority = new MatchAuthority({
    settings,
    clock,
    private: false,
    map: null,
    newPlacer: () => seededPlacer(++made.placers),
    publish,
    publishTick: publish,
    publishTurn: publish,
    report: () => undefined,
  });
  for (const id of ids) authority.join(id, person(id));
  return { authority, clock, published, made };
}

describe("the authority of a match", () => {
  it("waits for its players, counts down 3 s, and starts", () => {
    const { authority, clock } = seated("a");
    clock.advance(60_000);
    assert.equal(authority.phase, "waiting");
    authority.join("b", person("b"));
    clock.advance(2999);
    assert.equal(authority.phase, "countdown");
    clock.advance(1);
    assert.deepEqual([authority.phase, authority.game.match.tick], ["running", 1]);
  });

  it("shows the seated snakes while it waits, and makes the match only at the countdown", () => {
    const { authority, made } = seated("a");
    authority.setAway("a", true);
    assert.deepEqual([authority.game.match.snakes.map(({ away }) => away), made.placers], [[true], 0]);
    authority.setAway("a", false);
    authority.join("b", person("b"));
    assert.equal(made.placers, 1);
  });

  it("waits again when someone leaves during the countdown, and gives that seat to the next", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(2000);
    authority.leave("a");
    clock.advance(5000);
    assert.equal(authority.phase, "waiting");
    authority.join("c", person("c"));
    assert.deepEqual(
      authority.game.players.map(({ name }) => name),
      ["c", "b"],
    );
  });

  it("keeps the seat of someone who drops before the start, and waits for them", () => {
    const { authority, clock } = seated("a", "b");
    authority.setAway("a", true);
    clock.advance(5000);
    assert.deepEqual([authority.phase, authority.openSeats], ["waiting", 0]);
    authority.setAway("a", false);
    assert.equal(authority.phase, "countdown");
  });

  it("forgets an earlier replay when its last player is replaced by their own new tab", () => {
    const { authority, clock } = seated("a", "b");
    const first = authority.game.matchId;
    clock.advance(60_000);
    authority.takeSeat("a");
    clock.advance(60_000);
    authority.join("c", person("c"));
    clock.advance(60_000);
    assert.deepEqual([authority.phase, authority.game.round], ["finished", 2]);
    assert.notEqual(authority.replayOf(first), null);
    authority.setAway("b", true);
    authority.join("new tab", watcher("b"));
    assert.equal(authority.replayOf(first), null);
  });

  it("tells being away when time runs out from leaving", () => {
    const endings = (["away", "left"] as const).map((absence) => {
      const { authority, clock } = seated("a", "b");
      clock.advance(12_000);
      if (absence === "away") authority.setAway("a", true);
      else authority.leave("a");
      clock.advance(1000);
      return authority.game.result?.standings.map(
        ({ name, left, awayAtEnd }) => `${name} ${left} ${awayAtEnd}`,
      );
    });
    assert.deepEqual(endings, [
      ["b false false", "a true true"],
      ["b false false", "a true false"],
    ]);
  });

  it("keeps to absolute deadlines when every timer is late", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(3000 + 50 * 125, 40);
    assert.equal(authority.game.match.tick, 51);
  });

  it("does not make up for a stall with a burst of ticks", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(3000);
    clock.advance(125, 2000);
    clock.advance(125);
    assert.equal(authority.game.match.tick, 3);
  });

  it("publishes straight after each turn and each tick", () => {
    const { authority, clock, published } = seated("a", "b");
    clock.advance(3000);
    published.length = 0;
    authority.turn("a", { direction: "down", serial: 1 });
    clock.advance(125);
    assert.deepEqual(
      published.map(({ match, players }) => [match.tick, players[0].settledTurn]),
      [
        [1, 0],
        [2, 1],
      ],
    );
  });

  it("tells nobody of a turn that changes nothing, and settles its serial with the next tick", () => {
    const { authority, clock, published } = seated("a", "b");
    clock.advance(3000);
    published.length = 0;
    for (let serial = 1; serial <= 50; serial++) authority.turn("a", { direction: "right", serial });
    clock.advance(125);
    assert.deepEqual(
      published.map(({ players }) => players[0].settledTurn),
      [50],
    );
  });

  it("gives everybody a name that no reader can take for another's, and marks watchers", () => {
    const { authority } = seated();
    authority.join("a", person("a", "Ann"));
    authority.join("b", person("b", ""));
    const wishes = ["ANN", "", "", "Игрок 2"];
    wishes.forEach((name, index) => authority.join(`w${index}`, watcher(`w${index}`, name)));
    for (const id of ["b", "w0", "w1", "w2", "w3"]) authority.say(id, { text: "hi" });
    assert.deepEqual(
      authority.game.chat.map((line) => [line.name, nameIn("ru", line), line.seat]),
      [
        ["Player 2", "Игрок 2", 1],
        ["ANN 2", "ANN 2", null],
        ["Watcher 1", "Зритель 1", null],
        ["Watcher 2", "Зритель 2", null],
        ["Игрок 2 2", "Игрок 2 2", null],
      ],
    );
  });

  it("makes a seated person the host whenever there is one", () => {
    const { authority } = seated();
    authority.join("w", watcher("w"));
    authority.join("k", { ...person("k"), player: { id: "k", kind: "bot" } });
    assert.equal(authority.game.host, "w");
    authority.leave("k");
    authority.join("c", person("c"));
    assert.throws(() => authority.fillWithBots("w", "easy", () => undefined), { reason: "forbidden" });
    authority.fillWithBots("c", "easy", () => undefined);
    assert.deepEqual([authority.game.host, authority.phase], ["c", "countdown"]);
  });
});

describe("a rematch", () => {
  function finished() {
    const room = seated();
    for (const id of ["a", "b"]) room.authority.join(id, person(id, ""));
    room.clock.advance(13_000);
    assert.deepEqual([room.authority.phase, room.clock.waiting], ["finished", 0]);
    const seats = () =>
      room.authority.game.players.map(({ seat, name, occupant }) => `${seat} ${name} ${occupant}`);
    return { ...room, seats };
  }

  it("is a new match in which each keeps name and seat, whoever asks first", () => {
    const { authority, clock, seats } = finished();
    const before = authority.game.matchId;
    authority.takeSeat("b");
    const { phase, round, match, kept, result, matchId } = authority.game;
    assert.deepEqual(
      [phase, round, match.tick, match.snakes[0].crashes, kept[0].name, result?.matchId],
      ["waiting", 2, 0, 0, "Player 1", before],
    );
    assert.notEqual(matchId, before);
    authority.takeSeat("a");
    clock.advance(3000);
    assert.deepEqual(
      [authority.phase, authority.game.result, seats()],
      ["running", null, ["0 Player 1 a", "1 Player 2 b"]],
    );
  });

  it("keeps the other's seat for 15 s, after which a stranger gets it under another name", () => {
    const { authority, clock, seats } = finished();
    authority.takeSeat("b");
    clock.advance(14_999);
    assert.equal(authority.seatRefusalFor(person("c").player)?.reason, "full");
    clock.advance(1);
    authority.join("c", person("c", ""));
    assert.deepEqual(seats(), ["0 Player 3 c", "1 Player 2 b"]);
    assert.throws(() => authority.takeSeat("a"), { reason: "full" });
  });

  it("frees the seat of one who leaves at once, and says so in the result", () => {
    const { authority } = finished();
    authority.takeSeat("b");
    authority.leave("a");
    const gone = authority.game.result?.standings.filter(({ occupant }) => occupant === "");
    assert.deepEqual(
      [authority.openSeats, authority.game.host, gone?.map(({ name }) => name)],
      [1, "b", ["Player 1"]],
    );
  });

  it("can be opened by a watcher, who is first in line once the players have had their time", () => {
    const { authority, clock, seats } = finished();
    authority.join("w", watcher("w", ""));
    authority.takeSeat("w");
    authority.takeSeat("b");
    assert.deepEqual(
      [authority.game.queue.map(({ name }) => name), seats()],
      [["Watcher 1"], ["1 Player 2 b"]],
    );
    clock.advance(15_000);
    assert.deepEqual(
      [authority.phase, authority.game.queue, seats()],
      ["countdown", [], ["0 Player 3 w", "1 Player 2 b"]],
    );
  });

  it("lets no watcher hurry the players who are reading the result", () => {
    const { authority, clock, seats } = finished();
    authority.join("w", watcher("w", ""));
    authority.takeSeat("w");
    clock.advance(60_000);
    assert.deepEqual([authority.game.kept.length, authority.game.keptUntil, seats()], [2, 0, []]);
    authority.leave("a");
    clock.advance(60_000);
    assert.deepEqual([authority.game.keptUntil, seats()], [0, ["0 Player 3 w"]]);
    authority.takeSeat("b");
    assert.deepEqual([authority.phase, seats()], ["countdown", ["0 Player 3 w", "1 Player 2 b"]]);
  });

  it("says until when a seat is kept, and stops that time if the player who asked leaves", () => {
    const { authority, clock } = finished();
    authority.takeSeat("b");
    const until = clock.now() + 15_000;
    clock.advance(5000);
    authority.join("w", watcher("w", ""));
    authority.takeSeat("w");
    assert.equal(authority.game.keptUntil, until);
    authority.leave("b");
    clock.advance(60_000);
    assert.deepEqual([authority.game.keptUntil, authority.game.kept[0].occupant], [0, "a"]);
  });

  it("gives a newcomer no name from the result, and a player who opens a new tab their own", () => {
    const { authority, clock, seats } = finished();
    authority.takeSeat("a");
    authority.setAway("b", true);
    clock.advance(15_000);
    authority.join("b2", person("b", ""));
    assert.deepEqual(seats(), ["0 Player 1 a", "1 Player 2 b2"]);
    authority.leave("b2");
    authority.join("d", person("d", ""));
    assert.deepEqual(seats(), ["0 Player 1 a", "1 Player 3 d"]);
  });
});
