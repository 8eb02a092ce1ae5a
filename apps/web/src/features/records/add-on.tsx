import { bestIn, type GameKind, kindKey, type MatchSession, ownKindIn, recordsFrom } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/records/index.ts";
import type { AddOn, ResultProps, ScoresProps } from "../match/add-on.ts";
import { Card } from "./achievements.tsx";
import { BestBar, BestNews } from "./own-best.tsx";

export function createAddOn(session: MatchSession): AddOn {
  // By the time of its result, a match's rivals may have left the room.
  const kinds = new Map<string, GameKind | null>();
  return {
    Scores({ view }) {
      const kind = kinds.get(view.matchId) ?? ownKindIn(session);
      kinds.set(view.matchId, kind);
      return kind && <OwnBest view={view} kind={kind} seat={session.seat} />;
    },
    Result: (props) => <News {...props} kind={kinds.get(props.result.matchId) ?? null} />,
  };
}

/** The best score is fetched once, during the countdown. */
function OwnBest({ view, kind, seat }: ScoresProps & { kind: GameKind; seat: number | null }): VNode | null {
  const { hasDatabase, server } = useOwnPlayer();
  const { value: best } = useLoaded(
    async () => (hasDatabase ? bestIn(await server.account.records(), kind) : undefined),
    [hasDatabase, kindKey(kind)],
  );
  const score = view.players.find((player) => player.seat === seat)?.score ?? 0;
  return hasDatabase ? <BestBar score={score} best={best?.score} /> : null;
}

function News({ saved, kind }: ResultProps & { kind: GameKind | null }): VNode {
  const { account, api } = useOwnPlayer().server;
  const id = saved?.standings.some(({ own }) => own) ? saved.id : null;
  const { value: news } = useLoaded(async () => {
    if (id === null) return null;
    const records = await account.records();
    const { bests, achievements } = recordsFrom(records, id);
    const best = bests[0] ?? (kind && bestIn(records, kind));
    const table = best?.kind.classic ? await api.records(best.kind.bot ? "bots" : "people") : null;
    return { best, achievements, rank: table?.own?.rank };
  }, [id]);
  const { best, achievements = [], rank } = news ?? {};
  return (
    <div class="record-news" role="status">
      {best && <BestNews best={best.score} isNew={best.match === id} previous={best.previous} />}
      {rank !== undefined && <a href="#/records">{t("records.yourRank", { rank })}</a>}
      {achievements.length > 0 && (
        <ul class="achievements">
          {achievements.map((earned) => (
            <Card key={earned.id} id={earned.id} isEarned>
              <small>{t("records.newAchievement")}</small>
            </Card>
          ))}
        </ul>
      )}
    </div>
  );
}
