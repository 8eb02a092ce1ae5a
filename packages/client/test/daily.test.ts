import assert from "node:assert/strict";
import { OfflineMatch } from "@zmeika/brains";
import { Ghost, shareLine, Timeline } from "@zmeika/client";
import { chooseSettings, createMatch, keyedPlacer } from "@zmeika/rules";

describe("a ghost", () => {
  // The snake goes straight on, so it crashes and respawns several times.
  const game = new OfflineMatch(createMatch(chooseSettings({ players: 1, duration: 10 })), keyedPlacer(1));
  const states = [game.match];
  while (!game.match.outcome) states.push(game.step([]).match);
  const ghost = new Ghost({ kind: "par", name: "", unnamed: false, score: 0, replay: game.replay([]) });

  it("lies exactly on the player's snake if both make the same moves", () => {
    const own = { seat: 0, settledTurn: 0 };
    const timeline = new Timeline(states[0], own);
    for (const match of states) {
      timeline.confirm(match, own);
      for (const share of [0, 0.3, 0.7]) {
        const time = { own: match.tick + share, rivals: match.tick };
        const [snake] = timeline.frame(time, 1e6 * time.own).snakes;
        assert.deepEqual(ghost.frameAt(timeline.ownTime(time)), { ...snake, seat: 1, own: false });
      }
    }
    assert.ok(game.match.snakes[0].crashes > 1);
  });

  it("waits at its start before the first tick, and at its end after the last", () => {
    assert.deepEqual(ghost.frameAt(-20).path, states[0].snakes[0].body);
    assert.deepEqual(ghost.snakeAt(1000).body, game.match.snakes[0].body);
  });
});

describe("the line to share", () => {
  it("shows the score against the par, with a rank and a streak if there are any", () => {
    const day = { date: "2027-01-02", par: 31 };
    assert.deepEqual(
      [
        shareLine({ ...day, score: 0, streak: 1 }),
        shareLine({ ...day, score: 30, rank: 3, streak: 5, link: "https://example.org/#/daily" }),
        shareLine({ ...day, score: 70 }),
      ],
      [
        "Zmeika 2027-01-02 🍎 0/31 ⬜⬜⬜⬜⬜",
        "Zmeika 2027-01-02 🍎 30/31 🟩🟩🟩🟩⬜ 🏅3 🔥5 https://example.org/#/daily",
        "Zmeika 2027-01-02 🍎 70/31 🟩🟩🟩🟩🟩⭐",
      ],
    );
  });
});
