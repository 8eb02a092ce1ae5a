import { isLevel } from "@zmeika/brains";
import {
  isProvisional,
  NEW_RATING,
  type RatedSeat,
  type Rating,
  ratingAfter,
  recentMeetings,
  weightAfter,
} from "@zmeika/competition/ratings";
import type { PlayerRow } from "../../platform/players/tables.ts";
import type { DraftSeat, MatchDraft } from "../../platform/records/save-match.ts";
import type { SeatRow } from "../../platform/records/tables.ts";
import {
  type Database,
  DAY_MS,
  findEach,
  isoTime,
  putRows,
  type Tables,
} from "../../platform/store/tables.ts";
import { BOT_RATINGS, nearestBot } from "./bot-ratings.ts";

/** This is added to an established rating, so that it sorts above every provisional one. */
const ESTABLISHED_BONUS = 100_000;
const SERVER_BOT_SIGMA = 30;
/**
 * New names are free, so all newcomers count as one rival. A newcomer has played fewer games than this number, and
 * fewer than the player who is being rated.
 */
const NEWCOMERS_GAMES = 5;

type Contender = DraftSeat & RatedSeat;

/** Holds the rows that some matches change, so that each match sees the changes of those before it. */
export interface Changes {
  readonly players: Map<string, PlayerRow>;
  readonly rivals: Map<string, RivalRow>;
  readonly days: Map<string, Tables["rating_days"]>;
}

/** Updates the ratings and the records against rivals, and writes the new ratings into the drafts' rows. */
export async function rateMatches(db: Database, drafts: readonly MatchDraft[]): Promise<void> {
  const rated = drafts.filter(({ record }) => record.rated);
  const pairs = rated.flatMap(({ seats }) =>
    seats.flatMap(({ named }) =>
      seats.flatMap(({ row: { player: rival } }) =>
        named && rival !== null && rival !== named.id ? { player: named.id, rival } : [],
      ),
    ),
  );
  const met = await findEach(db, "rivals", pairs);
  const changes: Changes = {
    players: new Map(),
    rivals: new Map(met.map((row) => [`${row.player} ${row.rival}`, row])),
    days: new Map(),
  };
  for (const draft of rated) draft.rows = rateMatch(changes, draft);
  await putRows(
    db,
    { table: "players", rows: [...changes.players.values()], key: ["id"] },
    { table: "rivals", rows: [...changes.rivals.values()], key: ["player", "rival"] },
    { table: "rating_days", rows: [...changes.days.values()], key: ["player", "day"] },
  );
}

/** Adds one match to the changes. Returns the seats' rows with their ratings. */
export function rateMatch(
  changes: Changes,
  { record, seats: seated }: Pick<MatchDraft, "record" | "seats">,
): SeatRow[] {
  const seats = seated
    .map((seat) => ({ ...seat, named: seat.named && (changes.players.get(seat.named.id) ?? seat.named) }))
    .map((seat) => ({
      ...seat,
      rank: seat.row.place,
      rating: ratingOf(seat),
      left: seat.row.has_left === 1,
    }));
  return seats.map((own) => {
    const { row, named } = own;
    if (!named) return { ...row, rating: row.kind === "server-bot" ? own.rating.mu : null };
    const { sharesAddressWith = [] } = record.players.find(({ seat }) => seat === row.seat) ?? {};
    const rivals = seats
      .filter((other) => other !== own)
      .map((other) => ({ ...other, sharesAddress: sharesAddressWith.includes(other.row.seat) }));
    const rating = Math.round(rateSeat(changes, { ...own, named }, rivals, Date.parse(record.finishedAt)).mu);
    return { ...row, rating, rating_change: rating - Math.round(named.mu) };
  });
}

export function monthOf(at: number): string {
  return isoTime(at).slice(0, "2000-01".length);
}

function ratingOf({ row, named }: DraftSeat): Rating {
  if (named) return { mu: named.mu, sigma: named.sigma };
  return isLevel(row.player) ? { mu: BOT_RATINGS[row.player], sigma: SERVER_BOT_SIGMA } : NEW_RATING;
}

function rateSeat(
  changes: Changes,
  own: Contender & { readonly named: PlayerRow },
  rivals: readonly Contender[],
  at: number,
): Rating {
  const { named: player, rank } = own;
  // The server's bots of one level count as one rival, which has the best of their ranks.
  const meetings = new Map<string | null, number>([[null, 0]]);
  for (const rival of rivals.toSorted((a, b) => a.rank - b.rank)) {
    const { player: id } = rival.row;
    if (id !== null && !meetings.has(id))
      meetings.set(id, recordMeeting(changes, player.id, id, rival.rank - rank, at));
  }
  const newcomers = recentMeetings(player.newcomers, at - player.played_at);
  const isNewcomer = ({ row, named }: Contender): boolean =>
    row.kind !== "server-bot" && (named?.games ?? 0) < Math.min(player.games, NEWCOMERS_GAMES);
  const weightOf = (rival: Contender): number => {
    if (rival.family === own.family) return 0;
    // This bot always counts fully: its rating is fixed, and on a quiet server it is the only rival.
    if (rival.row.kind === "server-bot" && rival.rating.mu >= nearestBot(player.mu).rating) return 1;
    return weightAfter(Math.max(meetings.get(rival.row.player) ?? 0, isNewcomer(rival) ? newcomers : 0));
  };
  // Without this check, an owner could fill a profile with wins over their own bots.
  if (rivals.every(({ family }) => family === own.family)) return own.rating;

  // A win over a rival who did not play shows nothing, so for a gain all such rivals count as one with the newcomers.
  const isIdle = ({ row }: Contender): boolean => row.kind !== "server-bot" && row.apples === 0;
  const duels = rivals.map((rival) => ({
    ...rival,
    mostGainWeight: isIdle(rival) ? weightAfter(newcomers) : 1,
  }));
  const rating = ratingAfter(own, duels, weightOf);
  const hasWon = rivals.every((rival) => rival.rank > rank);
  recordRating(changes, player, at, hasWon, {
    ...rating,
    bot: player.undecided && own.row.kind === "bot" ? 1 : player.bot,
    newcomers: newcomers + rivals.filter((rival) => isNewcomer(rival) || isIdle(rival)).length,
  });
  return rating;
}

/**
 * Notes a meeting of two rivals, and returns the number of their recent meetings before it. `lead` is positive if
 * the player won, and negative if they lost.
 */
function recordMeeting({ rivals }: Changes, player: string, rival: string, lead: number, at: number): number {
  const before = rivals.get(`${player} ${rival}`);
  const recent = before ? recentMeetings(before.meetings, at - before.met_at) : 0;
  rivals.set(`${player} ${rival}`, {
    player,
    rival,
    wins: (before?.wins ?? 0) + Number(lead > 0),
    draws: (before?.draws ?? 0) + Number(lead === 0),
    losses: (before?.losses ?? 0) + Number(lead < 0),
    meetings: recent + 1,
    met_at: at,
  });
  return recent;
}

function recordRating(
  { players, days }: Changes,
  player: PlayerRow,
  at: number,
  hasWon: boolean,
  after: Pick<PlayerRow, "mu" | "sigma" | "bot" | "newcomers">,
): void {
  // A result that was stored late may belong to an earlier month than the player's last game.
  const month = player.month !== null && player.month > monthOf(at) ? player.month : monthOf(at);
  const kept = Number(month === player.month);
  const counts = Number(month === monthOf(at));
  players.set(player.id, {
    ...player,
    ...after,
    undecided: 0,
    played_at: at,
    games: player.games + 1,
    wins: player.wins + Number(hasWon),
    standing: after.mu + (isProvisional(after) ? 0 : ESTABLISHED_BONUS),
    month,
    month_games: kept * player.month_games + counts,
    month_wins: kept * player.month_wins + counts * Number(hasWon),
  });
  const day = Math.floor(at / DAY_MS);
  days.set(`${player.id} ${day}`, { player: player.id, day, rating: Math.round(after.mu) });
}

interface RivalRow {
  player: string;
  /** This is a named player's id, or the level of a server bot. */
  rival: string;
  wins: number;
  draws: number;
  losses: number;
  /** Counts the meetings that were recent at the time `met_at`. */
  meetings: number;
  met_at: number;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    rivals: RivalRow;
    /** Holds the rating after each day's last game. `day` counts from 1970. */
    rating_days: { player: string; day: number; rating: number };
  }
}
