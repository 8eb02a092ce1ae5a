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
import {
  type Database,
  DAY_MS,
  isoTime,
  type PlayerRow,
  type RivalRow,
  type SeatRow,
} from "../store/tables.ts";
import { BOT_RATINGS, nearestBot } from "./bot-ratings.ts";

/** Lifts every sure rating above every provisional one. */
const SURE = 100_000;
const SERVER_BOT_SIGMA = 30;

export interface Seated {
  readonly row: SeatRow;
  /** Missing for a server's bot, and for a player who has deleted their data since the start. */
  readonly named: PlayerRow | undefined;
}

/** Moves the ratings and the records against rivals. Returns the seats' rows with their ratings. */
export async function rateMatch(db: Database, seated: readonly Seated[], at: number): Promise<SeatRow[]> {
  const seats = seated.map((seat) => ({ ...seat, place: seat.row.place, rating: ratingOf(seat) }));
  const rows: SeatRow[] = [];
  for (const own of seats) {
    const { row, named } = own;
    if (!named) {
      rows.push({ ...row, rating: row.kind === "server-bot" ? own.rating.mu : null });
      continue;
    }
    const rivals = [];
    for (const rival of seats.filter((other) => other !== own))
      rivals.push({ ...rival, weight: await meet(db, named, row.place, rival, at) });
    const rating = ratingAfter(own, rivals, ({ weight }) => weight);
    const shown = Math.round(rating.mu);
    const hasWon = rivals.every(({ place }) => place > row.place);
    // Or an owner could fill a profile with wins over their own bots.
    if (rivals.some(({ weight }) => weight > 0))
      await credit(db, named, { isProgram: row.kind === "bot", hasWon }, rating, at);
    rows.push({ ...row, rating: shown, rating_change: shown - Math.round(named.mu) });
  }
  return rows;
}

export function monthOf(at: number): string {
  return isoTime(at).slice(0, "2000-01".length);
}

/** An owner and their bots. */
export function familyOf({ id, owner }: PlayerRow): string {
  return owner ?? id;
}

function isFamily(own: PlayerRow, other: PlayerRow | undefined): boolean {
  return other !== undefined && familyOf(own) === familyOf(other);
}

function ratingOf({ row, named }: Seated): Rating {
  if (named) return { mu: named.mu, sigma: named.sigma };
  return isLevel(row.player) ? { mu: BOT_RATINGS[row.player], sigma: SERVER_BOT_SIGMA } : NEW_RATING;
}

/** Notes the meeting, and returns how far it counts. */
async function meet(
  db: Database,
  own: PlayerRow,
  place: number,
  rival: Seated & RatedSeat,
  at: number,
): Promise<number> {
  // A deleted player may have been one of their own bots.
  if (rival.row.player === null) return 0;
  const pair = { player: own.id, rival: rival.row.player };
  const before = await db
    .selectFrom("rivals")
    .selectAll()
    .where((eb) => eb.and(pair))
    .executeTakeFirst();
  const recent = before ? recentMeetings(before.meetings, at - before.met_at) : 0;
  const record: RivalRow = {
    ...pair,
    wins: (before?.wins ?? 0) + Number(place < rival.place),
    draws: (before?.draws ?? 0) + Number(place === rival.place),
    losses: (before?.losses ?? 0) + Number(place > rival.place),
    meetings: recent + 1,
    met_at: at,
  };
  await db
    .insertInto("rivals")
    .values(record)
    .onConflict((conflict) => conflict.columns(["player", "rival"]).doUpdateSet(record))
    .execute();
  if (isFamily(own, rival.named)) return 0;
  // A fixed rating cannot be drained, and on a quiet server that bot is the only rival there is.
  const isWorthyBot = !rival.named && rival.rating.mu >= nearestBot(own.mu).rating;
  return isWorthyBot ? 1 : weightAfter(recent);
}

async function credit(
  db: Database,
  player: PlayerRow,
  seat: { readonly isProgram: boolean; readonly hasWon: boolean },
  rating: Rating,
  at: number,
): Promise<void> {
  const wins = Number(seat.hasWon);
  // A result that waited may be of a month that has been left behind.
  const month = [monthOf(at), player.month ?? ""].sort()[1] ?? "";
  const [kept, counts] = [Number(month === player.month), Number(month === monthOf(at))];
  await db
    .updateTable("players")
    .set({
      ...rating,
      // A name that first plays as a program is a bot's.
      bot: player.games === 0 && seat.isProgram ? 1 : player.bot,
      games: player.games + 1,
      wins: player.wins + wins,
      standing: rating.mu + (isProvisional(rating) ? 0 : SURE),
      month,
      month_games: kept * player.month_games + counts,
      month_wins: kept * player.month_wins + counts * wins,
    })
    .where("id", "=", player.id)
    .execute();
  const day = { player: player.id, day: Math.floor(at / DAY_MS), rating: Math.round(rating.mu) };
  await db
    .insertInto("rating_days")
    .values(day)
    .onConflict((conflict) => conflict.columns(["player", "day"]).doUpdateSet(day))
    .execute();
}
