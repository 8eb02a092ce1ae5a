import assert from "node:assert/strict";
import { isProvisional } from "@zmeika/competition/ratings";
import { seededRandom } from "@zmeika/rules";
import { recordOf } from "../../../test/support/players.ts";
import { type Changes, rateMatch } from "../src/features/ladder/rate-match.ts";
import { newPlayer } from "../src/platform/players/player-rows.ts";
import type { SeatRow } from "../src/platform/records/tables.ts";

const LOSERS = {
  leaves: { has_left: 1, apples: 0 },
  "idles or crashes": { has_left: 0, apples: 0 },
  "plays along": { has_left: 0, apples: 5 },
};

/** Rates duels as the server does, without a database. */
function ladderOf(count: number, addressOf: (name: string) => unknown = () => "one") {
  const names = Array.from({ length: count }, (_, index) => `${index}`);
  const players = new Map(names.map((id) => [id, { ...newPlayer(id, id, 0), id }]));
  const changes: Changes = { players, rivals: new Map(), days: new Map() };
  const ladder = {
    names,
    players,
    now: 0,
    ratingOf: (name: string) => players.get(name).mu,
    ranked: () => names.toSorted((a, b) => ladder.ratingOf(b) - ladder.ratingOf(a)),
    /** A name that is not on the ladder is a server bot's level. */
    duel(winner: string, loser: string, losing: Partial<SeatRow> = {}) {
      const ids = [winner, loser];
      const shares = ids.every((id) => players.has(id)) && addressOf(winner) === addressOf(loser);
      const record = recordOf(ids, { finishedAt: new Date(ladder.now).toISOString() });
      const seats = ids.map((player, seat) => {
        const kind = players.has(player) ? "person" : "server-bot";
        const row = {
          seat,
          player,
          kind,
          place: seat + 1,
          apples: 9,
          has_left: 0,
          ...(seat === 1 && losing),
        };
        return { row: row as SeatRow, named: players.get(player), family: player };
      });
      const seated = record.players.map((each) => ({
        ...each,
        sharesAddressWith: shares ? [1 - each.seat] : [],
      }));
      rateMatch(changes, { record: { ...record, players: seated }, seats });
    },
  };
  return ladder;
}

type Ladder = ReturnType<typeof ladderOf>;

/** Each scheme plays one round. */
const SCHEMES: Record<string, (ladder: Ladder, beat: Ladder["duel"], round: number) => void> = {
  "a pyramid": (ladder, beat, round) => {
    const ranked = ladder.ranked();
    const gap = 2 ** (round % 3);
    for (const [rank, name] of ranked.entries()) if (!(rank & gap)) beat(name, ranked[rank + gap]);
  },
  "a ring": ({ names }, beat, round) => {
    for (const [index, name] of names.entries()) {
      const other = (index + 1 + (round % 31)) % names.length;
      if (other > index) beat(name, names[other]);
    }
  },
  "one name that beats all": ({ names: [first, ...others] }, beat) => {
    for (const other of others) beat(first, other);
  },
};

function farm(ladder: Ladder, scheme: string, losing: Partial<SeatRow>, msARound = 0) {
  for (let round = 0; round < 30; round++, ladder.now += msARound)
    SCHEMES[scheme](ladder, (winner, loser) => ladder.duel(winner, loser, losing), round);
  return ladder.players.get(ladder.ranked()[0]);
}

describe("32 names at one address", () => {
  for (const scheme of Object.keys(SCHEMES))
    it(`get no sure rating, and none above 1800, from ${scheme}`, () => {
      for (const [how, losing] of Object.entries(LOSERS)) {
        const ladder = ladderOf(32);
        const { mu } = farm(ladder, scheme, losing, how === "plays along" ? 30 * 86_400_000 : 0);
        assert.ok(mu <= 1800 && [...ladder.players.values()].every(isProvisional), `${how}: ${mu}`);
      }
    });

  it("lose most of their gain while other matches make it sure", () => {
    for (const level of ["expert", "champion"]) {
      const ladder = ladderOf(32);
      const { id } = farm(ladder, "a pyramid", LOSERS["plays along"]);
      while (isProvisional(ladder.players.get(id))) ladder.duel(level, id);
      assert.ok(ladder.ratingOf(id) < 1600, `${ladder.ratingOf(id)}`);
    }
  });

  it("cannot raise a sure rating above a new player's", () => {
    const ladder = ladderOf(32);
    Object.assign(ladder.players.get("0"), { mu: 1450, sigma: 124 });
    farm(ladder, "one name that beats all", LOSERS["plays along"]);
    assert.equal(Math.round(ladder.ratingOf("0")), 1500);
  });
});

describe("ratings", () => {
  it("stay unsure when rivals at other addresses only leave or idle", () => {
    for (const scheme of Object.keys(SCHEMES)) {
      const best = farm(
        ladderOf(32, (name) => name),
        scheme,
        LOSERS.leaves,
      );
      assert.ok(isProvisional(best) && best.mu < 1950, `${scheme}: ${best.mu}, ${best.sigma}`);
    }
  });

  it("rank a class of 30 at one address after 30 duels each", () => {
    for (let seed = 1; seed <= 5; seed++) {
      const random = seededRandom(seed);
      const ladder = ladderOf(30);
      for (let round = 0; round < 30; round++, ladder.now += 86_400_000 / 5)
        for (const waiting = [...ladder.names]; waiting.length > 0;) {
          const [a, b] = [1, 2].map(() => waiting.splice(random.below(waiting.length), 1)[0]);
          // The strengths lie evenly over 1,000 points, and name 0 is the strongest.
          const chance = 1 / (1 + 10 ** (((Number(a) - Number(b)) * 1000) / 30 / 400));
          if (random.below(1e6) < chance * 1e6) ladder.duel(a, b);
          else ladder.duel(b, a);
        }
      const squares = ladder.ranked().reduce((sum, name, rank) => sum + (Number(name) - rank) ** 2, 0);
      const correlation = 1 - (6 * squares) / (30 * (30 ** 2 - 1));
      assert.ok(correlation > 0.9, `${correlation}`);
    }
  });

  it("never end better for leaving than for staying", () => {
    for (const address of [() => "one", (name: string) => name])
      for (const mu of [1200, 1500, 1800, 2100])
        for (const sigma of [60, 126, 200, 300]) {
          const after = (play: (ladder: Ladder) => void) => {
            const ladder = ladderOf(2, address);
            Object.assign(ladder.players.get("0"), { mu, sigma });
            play(ladder);
            return ladder.ratingOf("0");
          };
          const left = after((ladder) => ladder.duel("1", "0", LOSERS.leaves));
          const stayed = [after((ladder) => ladder.duel("1", "0")), after((ladder) => ladder.duel("0", "1"))];
          assert.ok(left < mu && left <= Math.min(...stayed), `${mu}, ${sigma}`);
        }
  });
});
