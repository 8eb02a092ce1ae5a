import { isDeepStrictEqual } from "node:util";
import type { GameServer } from "@zmeika/client";
import { Refusal, type StoredMatch } from "@zmeika/protocol";
import { lastTick, parseReplay, ReplayIndex } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import type { Crowd } from "./crowd.ts";
import type { Witness } from "./witness.ts";

const FIRST_RATING = 1500;
/** A restored match to which nobody returns is recorded within this time. */
const DESERTED_MS = 30_000;

/** Holds what the clients saw during a run, and what the site says at its end. It is plain data. */
export interface Findings {
  readonly matches: readonly {
    readonly id: string;
    readonly firstRead: StoredMatch | undefined;
    readonly record: StoredMatch | null;
    readonly replay: string;
    /** This is the id of the tournament's game for which the match was played. */
    readonly pairing: string | undefined;
  }[];
  readonly players: readonly {
    readonly name: string;
    readonly rating: number;
    readonly games: number;
    readonly history: readonly StoredMatch[];
  }[];
  readonly tournamentGames: readonly { readonly id: string; readonly match: string | null }[];
  /** Lists the ids of the world and the waiting room, if their clients are not in them any more. */
  readonly missingRooms: readonly string[];
}

export async function collectFindings(crowd: Crowd, witness: Witness): Promise<Findings> {
  const { api, tournaments } = crowd.guest();
  const matches = [];
  for (const [id, { first }] of witness.games) {
    if (id === first.room) continue;
    const read = (): Promise<StoredMatch | null> => answerTo(() => api.storedMatch(id).catch(nullIfGone));
    const record = await until(read, "a record", DESERTED_MS).catch(() => null);
    matches.push({
      id,
      firstRead: crowd.stored.get(id),
      record,
      replay: record ? await answerTo(() => api.storedReplay(id)) : "",
      pairing: crowd.pairings.get(first.room),
    });
  }
  const players = [];
  for (const [name, player] of crowd.named) {
    const { rating, games } = await answerTo(() => api.profile(name));
    players.push({ name, rating, games, history: await answerTo(() => historyOf(player, name)) });
  }
  return {
    matches,
    players,
    tournamentGames: await answerTo(() => tournaments.games(crowd.tournament)),
    missingRooms: crowd.lasting.filter(({ connection }) => connection !== "connected").map(({ id }) => id),
  };
}

/** Returns a sentence for each promise that the site has broken. */
export function problemsIn({ matches, players, tournamentGames, missingRooms }: Findings): string[] {
  const problems = missingRooms.map((id) => `Room ${id} has lost a client.`);
  for (const match of matches) {
    const problem = problemOf(match);
    if (problem) problems.push(`Match ${match.id} ${problem}.`);
    const counted = tournamentGames.find(({ id }) => id === match.pairing);
    if (match.pairing !== undefined && counted?.match !== match.id)
      problems.push(`Match ${match.id} is not the one that counts for its tournament's game.`);
  }
  for (const { name, rating, games, history } of players) {
    const rated = history.filter((match) => match.rated);
    const changes = rated.map(({ standings }) => standings.find((each) => each.name === name)?.change ?? NaN);
    const sum = changes.reduce((total, change) => total + change, FIRST_RATING);
    if (sum !== rating) problems.push(`${name}'s rating is ${rating}, but the changes add up to ${sum}.`);
    if (games !== rated.length)
      problems.push(`${name} has ${games} games, but ${rated.length} rated records.`);
    for (const { id } of rated)
      if (!matches.some((match) => match.id === id)) problems.push(`Nobody saw ${name}'s rated match ${id}.`);
  }
  return problems;
}

function problemOf({ firstRead, record, replay }: Findings["matches"][number]): string | null {
  if (firstRead && !isDeepStrictEqual(resultOf(firstRead), record && resultOf(record)))
    return "has changed since it was stored";
  if (!record) return "has no record";
  try {
    const index = new ReplayIndex(parseReplay(replay));
    const { snakes } = index.at(index.lastTick);
    if (record.standings.some(({ seat, score }) => snakes[seat]?.score !== score))
      return "has a replay with other scores";
    const isWhole = index.lastTick === lastTick(record.settings);
    return isWhole ? null : `ended as "${record.reason}" on tick ${index.lastTick}`;
  } catch (error) {
    return `has a replay that does not play (${(error as Error).message})`;
  }
}

/** Whether a rating is provisional changes with later matches. */
function resultOf(match: StoredMatch): object {
  return { ...match, standings: match.standings.map((each) => ({ ...each, provisional: null })) };
}

async function historyOf({ api }: GameServer, name: string): Promise<StoredMatch[]> {
  let page = await api.history(name);
  const matches = [...page.matches];
  while (page.next !== null) matches.push(...(page = await api.history(name, page.next)).matches);
  return matches;
}

/** On a busy machine, the proxy may give up on a request, which says nothing about the records. */
async function answerTo<Value>(request: () => Promise<Value>): Promise<Value> {
  const attempt = (): Promise<{ value: Value } | null> =>
    request().then(
      (value) => ({ value }),
      () => null,
    );
  return (await until(attempt, request.toString())).value;
}

function nullIfGone(error: unknown): null {
  if (error instanceof Refusal && error.reason === "gone") return null;
  throw error;
}
