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
import type { Seated } from "../../platform/records/save-match.ts";
import type { SeatRow } from "../../platform/records/tables.ts";
import { type Database, DAY_MS, isoTime } from "../../platform/store/tables.ts";
import { BOT_RATINGS, nearestBot } from "./bot-ratings.ts";

/** Lifts every sure rating above every provisional one. */
const SURE = 100_000;
const SERVER_BOT_SIGMA = 30;
/** A name costs nothing, so all who have fewer games than this, and than oneself, count as one rival. */
const NEWCOMERS_GAMES = 5;

type Contender = Seated & RatedSeat;

/** Moves the ratings and the records against rivals. Returns the seats' rows with their ratings. */
export async function rateMatch(db: Database, seated: readonly Seated[], at: number): Promise<SeatRow[]> {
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

function ratingOf({ row, named }: Seated): Rating {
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
  // Several of the server's bots of one level are one rival, with the best of their places.
  const meetings = new Map<string | null, number>([[null, 0]]);
  for (const rival of rivals.toSorted((a, b) => a.rank - b.rank)) {
    const { player: id } = rival.row;
    if (id !== null && !meetings.has(id))
      meetings.set(id, await meet(db, player.id, id, rival.rank - rank, at));
  }
  const newcomers = recentMeetings(player.newcomers, at - player.played_at);
  const isNewcomer = ({ row, named }: Contender): boolean =>
    row.kind !== "server-bot" && (named?.games ?? 0) < Math.min(player.games, NEWCOMERS_GAMES);
  const weightOf = (rival: Contender): number => {
    if (rival.family === own.family) return 0;
    // A fixed rating cannot be drained, and on a quiet server that bot is the only rival there is.
    if (rival.row.kind === "server-bot" && rival.rating.mu >= nearestBot(player.mu).rating) return 1;
    return weightAfter(Math.max(meetings.get(rival.row.player) ?? 0, isNewcomer(rival) ? newcomers : 0));
  };
  // Or an owner could fill a profile with wins over their own bots.
  if (rivals.every(({ family }) => family === own.family)) return own.rating;

  const rating = ratingAfter(own, rivals, weightOf);
  await credit(
    db,
    player,
    at,
    rivals.every((rival) => rival.rank > rank),
    {
      ...rating,
      bot: player.undecided && own.row.kind === "bot" ? 1 : player.bot,
      newcomers: newcomers + rivals.filter(isNewcomer).length,
    },
  );
  return rating;
}

/** Notes a meeting, which `lead` says the player won or lost. Returns how many recent ones came before it. */
async function meet(db: Database, player: string, rival: string, lead: number, at: number): Promise<number> {
  const before = await db
    .selectFrom("rivals")
    .selectAll()
    .where((eb) => eb.and({ player, rival }))
    .executeTakeFirst();
  const recent = before ? recentMeetings(before.meetings, at - before.met_at) : 0;
  const record: RivalRow = {
    player,
    rival,
    wins: (before?.wins ?? 0) + Number(lead > 0),
    draws: (before?.draws ?? 0) + Number(lead === 0),
    losses: (before?.losses ?? 0) + Number(lead < 0),
    meetings: recent + 1,
    met_at: at,
  };
  await db
    .insertInto("rivals")
    .values(record)
    .onConflict((conflict) => conflict.columns(["player", "rival"]).doUpdateSet(record))
    .execute();
  return recent;
}

async function credit(
  db: Database,
  player: PlayerRow,
  at: number,
  hasWon: boolean,
  after: Pick<PlayerRow, "mu" | "sigma" | "bot" | "newcomers">,
): Promise<void> {
  // A result that waited may be of a month that has been left behind.
  const month = [monthOf(at), player.month ?? ""].sort()[1] ?? "";
  const kept = Number(month === player.month);
  const counts = Number(month === monthOf(at));
  await db
    .updateTable("players")
    .set({
      ...after,
      undecided: 0,
      played_at: at,
      games: player.games + 1,
      wins: player.wins + Number(hasWon),
      standing: after.mu + (isProvisional(after) ? 0 : SURE),
      month,
      month_games: kept * player.month_games + counts,
      month_wins: kept * player.month_wins + counts * Number(hasWon),
    })
    .where("id", "=", player.id)
    .execute();
  const day = { player: player.id, day: Math.floor(at / DAY_MS), rating: Math.round(after.mu) };
  await db
    .insertInto("rating_days")
    .values(day)
    .onConflict((conflict) => conflict.columns(["player", "day"]).doUpdateSet(day))
    .execute();
}

interface RivalRow {
  player: string;
  /** A named player, or a level. */
  rival: string;
  wins: number;
  draws: number;
  losses: number;
  /** How many counted as recent at `met_at`. */
  meetings: number;
  met_at: number;
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    rivals: RivalRow;
    /** The rating after each day's last game. `day` counts from 1970. */
    rating_days: { player: string; day: number; rating: number };
  }
}
