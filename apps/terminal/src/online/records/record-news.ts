import { ACHIEVEMENTS, bestIn, type MatchSession, ownKindIn, recordsFrom } from "@zmeika/client";
import { snakeIn } from "@zmeika/rules";
import type { Shell } from "../shell.ts";

const SAVED_MS = 60_000;

/** Returns a function that gives the player's best score during a match, and what they achieved after it. */
export function followRecords({ server, player }: Shell, session: MatchSession): () => string[] {
  let chased = { matchId: "", score: 0 };
  let achieved = { matchId: "", news: [] as string[] };

  const loadBest = async (): Promise<void> => {
    const kind = ownKindIn(session);
    const asked = (chased = { matchId: session.game.matchId, score: 0 });
    if (kind) asked.score = bestIn(await server.account.records(), kind)?.score ?? 0;
  };
  const loadNews = async (matchId: string): Promise<void> => {
    if (!(await server.api.whenSaved(matchId, AbortSignal.timeout(SAVED_MS)))) return;
    const { bests, achievements } = recordsFrom(await server.account.records(), matchId);
    const news = [
      ...bests.map(
        ({ score, previous }) => `A new best score: ${score}.${previous ? ` It was ${previous}.` : ""}`,
      ),
      // A later server may have more achievements.
      ...achievements
        .filter(({ id }) => Object.hasOwn(ACHIEVEMENTS, id))
        .map(({ id }) => `New achievement: ${ACHIEVEMENTS[id].title}.`),
    ];
    achieved = { matchId, news };
  };
  // The game goes on without these lines if the server does not answer.
  session.on("result", ({ matchId, standings }) => {
    if (player.me && standings.some((each) => session.isOwn(each))) loadNews(matchId).catch(() => undefined);
  });

  return () => {
    const { game, result, seat } = session;
    if (result) return result.matchId === achieved.matchId ? achieved.news : [];
    if (!player.me || !session.isUnderWay) return [];
    if (chased.matchId !== game.matchId) loadBest().catch(() => undefined);
    if (chased.score === 0) return [];
    const isAhead = (snakeIn(game.match, seat)?.score ?? 0) > chased.score;
    return [isAhead ? `Above your best of ${chased.score}!` : `Your best: ${chased.score}`];
  };
}
