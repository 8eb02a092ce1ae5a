import {
  type ClassContest,
  type ContestGame,
  MAX_CONTEST_BYTES,
  MAX_CONTEST_FAULT_LENGTH,
  MAX_CONTEST_REQUEST_BYTES,
} from "@zmeika/protocol";

/** These are the fields of a seat's notes that can be shortened. The others pass through. */
interface SeatNotes {
  readonly ms: readonly unknown[];
  readonly keptFrom: number;
  readonly details: readonly { readonly tick: number }[];
}

const MOST_A_SEAT = 128 * 1024;
/** This is enough for the JSON around a game's replay and seats, or around a request's games. */
const WRAPPING = 200;

/** Cuts the bots' errors so short that the report fits a request. */
export function withShortFaults(contest: ClassContest, most = MAX_CONTEST_FAULT_LENGTH): ClassContest {
  const { report, pupils } = contest;
  const cut = (text: string): string => text.slice(0, most);
  const entrants = report.entrants.map(({ problem, faultKinds, ...rest }) => ({
    ...rest,
    problem: problem && cut(problem),
    faultKinds: faultKinds.map((kind) => ({ ...kind, fault: cut(kind.fault) })),
  }));
  const short = { report: { ...report, entrants }, pupils };
  const fits = bytesOf(short) <= MAX_CONTEST_REQUEST_BYTES;
  return fits || most === 0 ? short : withShortFaults(contest, Math.floor(most / 2));
}

/** Yields the games in batches that each fit a request, with notes so short that all of them fit a contest. */
export function* batchesOf(contest: ClassContest, games: readonly ContestGame[]): Generator<ContestGame[]> {
  const fixed = games.reduce((sum, { replay }) => sum + bytesOf(replay) + WRAPPING, bytesOf(contest));
  const share = (MAX_CONTEST_BYTES - fixed) / (games.length * contest.report.plan.seats);
  let batch: ContestGame[] = [];
  let size = WRAPPING;
  for (const { number, replay, notes } of games) {
    const file = JSON.parse(notes) as { seats: SeatNotes[] };
    const besideReplay = (MAX_CONTEST_REQUEST_BYTES - bytesOf(replay) - 2 * WRAPPING) / file.seats.length;
    const most = Math.min(share, besideReplay, MOST_A_SEAT);
    const seats = file.seats.flatMap((seat) => shortened(seat, most) ?? []);
    const game = { number, replay, notes: JSON.stringify({ ...file, seats }) };
    const bytes = bytesOf(game) + 1;
    if (batch.length > 0 && size + bytes > MAX_CONTEST_REQUEST_BYTES) {
      yield batch;
      batch = [];
      size = WRAPPING;
    }
    batch.push(game);
    size += bytes;
  }
  if (batch.length > 0) yield batch;
}

/** Keeps the latest details that fit. The thinking times go first if they alone take over half of the room. */
function shortened(whole: SeatNotes, most: number): SeatNotes | null {
  if (quotedBytesOf(whole) <= most) return whole;
  const seat = { ...whole, details: [], ms: quotedBytesOf(whole.ms) > most / 2 ? [] : whole.ms };
  let left = most - quotedBytesOf(seat);
  if (left < 0) return null;
  const last = whole.details.findLastIndex((detail) => (left -= quotedBytesOf(detail)) < 0);
  const dropped = whole.details[last];
  return {
    ...seat,
    keptFrom: dropped ? dropped.tick + 1 : whole.keptFrom,
    details: whole.details.slice(last + 1),
  };
}

function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Notes are sent as a text inside JSON, so their quotes are escaped a second time. */
function quotedBytesOf(value: unknown): number {
  return bytesOf(JSON.stringify(value));
}
