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
import type { DraftSeat } from "../../platform/records/save-match.ts";
import type { SeatRow } from "../../platform/records/tables.ts";
import {
  type Database,
  DAY_MS,
  findRow,
  isoTime,
  updateRows,
  upsertRow,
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

/** Updates the ratings and the records against rivals. Returns the seats' rows with their ratings. */
export async function rateMatch(db: Database, seated: readonly DraftSeat[], at: number): Promise<SeatRow[]> {
  const seats = seated.map((seat) => ({ ...seat, rank: seat.row.place, rating: ratingOf(seat) }));
  const rows: SeatRow[] = [];
  for (const own of seats) {
    const { row, named } = own;
    if (named) {
      const rivals = seats.filter((other) => other !== own);
      const rating = Math.round((await rateSeat(db, { ...own, named }, rivals, at)).mu);
      rows.push({ ...row, rating, rating_change: rating - Math.round(named.mu) });
    } else rows.push({ ...row, rating: row.kind === "server-bot" ? own.rating.mu : null });
  }
  return rows;
}

export function monthOf(at: number): string {
  return isoTime(at).slice(0, "2000-01".length);
}

function ratingOf({ row, named }: DraftSeat): Rating {
  if (named) return { mu: named.mu, sigma: named.sigma };
  return isLevel(row.player) ? { mu: BOT_RATINGS[row.player], sigma: SERVER_BOT_SIGMA } : NEW_RATING;
}

async function rateSeat(
  db: Database,
  own: Contender & { readonly named: PlayerRow },
  rivals: readonly Contender[],
  at: number,
): Promise<Rating> {
  const { named: player, rank } = own;
  // The server's bots of one level count as one rival, which has the best of their ranks.
  const meetings = new Map<string | null, number>([[null, 0]]);
  for (const rival of rivals.toSorted((a, b) => a.rank - b.rank)) {
    const { player: id } = rival.row;
    if (id !== null && !meetings.has(id))
      meetings.set(id, await recordMeeting(db, player.id, id, rival.rank - rank, at));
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

  const rating = ratingAfter(own, rivals, weightOf);
  const hasWon = rivals.every((rival) => rival.rank > rank);
  await saveRating(db, player, at, hasWon, {
    ...rating,
    bot: player.undecided && own.row.kind === "bot" ? 1 : player.bot,
    newcomers: newcomers + rivals.filter(isNewcomer).length,
  });
  return rating;
}

/**
 * Stores a meeting of two rivals, and returns the number of their recent meetings before it. `lead` is positive if
 * the player won, and negative if they lost.
 */
async function recordMeeting(
  db: Database,
  player: string,
  rival: string,
  lead: number,
  at: number,
): Promise<number> {
  const before = await findRow(db, "rivals", { player, rival });
  const recent = before ? recentMeetings(before.meetings, at - before.met_at) : 0;
  const record = {
    wins: (before?.wins ?? 0) + Number(lead > 0),
    draws: (before?.draws ?? 0) + Number(lead === 0),
    losses: (before?.losses ?? 0) + Number(lead < 0),
    meetings: recent + 1,
    met_at: at,
  };
  await upsertRow(db, "rivals", { player, rival }, record);
  return recent;
}

async function saveRating(
  db: Database,
  player: PlayerRow,
  at: number,
  hasWon: boolean,
  after: Pick<PlayerRow, "mu" | "sigma" | "bot" | "newcomers">,
): Promise<void> {
  // A result that was stored late may belong to an earlier month than the player's last game.
  const month = player.month !== null && player.month > monthOf(at) ? player.month : monthOf(at);
  const kept = Number(month === player.month);
  const counts = Number(month === monthOf(at));
  const changes = {
    ...after,
    undecided: 0,
    played_at: at,
    games: player.games + 1,
    wins: player.wins + Number(hasWon),
    standing: after.mu + (isProvisional(after) ? 0 : ESTABLISHED_BONUS),
    month,
    month_games: kept * player.month_games + counts,
    month_wins: kept * player.month_wins + counts * Number(hasWon),
  };
  await updateRows(db, "players", { id: player.id }, changes);
  const day = Math.floor(at / DAY_MS);
  await upsertRow(db, "rating_days", { player: player.id, day }, { rating: Math.round(after.mu) });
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
