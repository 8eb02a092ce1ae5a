import { type Profile, ratingText } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useKept } from "../../app/use-kept.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { levelTitle } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";
import { MatchList } from "../history/match-list.tsx";
import { Achievements } from "../records/achievements.tsx";
import { BestScores } from "../records/best-scores.tsx";
import { TournamentList } from "../tournament/tournament-list.tsx";
import { ProfileLink } from "./profile-link.tsx";
import { RatingChart } from "./rating-chart.tsx";

export function ProfilePage({ id, navigation }: PageProps): VNode {
  const own = useOwnPlayer().me.value?.named?.name;
  const { value: profile, ...loading } = useLoaded(() => navigation.server.api.profile(id), [id]);
  const isOwn = profile !== undefined && profile.name === own;
  return (
    <PageScreen
      title={profile?.name ?? t("name.profile")}
      navigation={navigation}
      actions={
        <a class="button" href={isOwn ? "#/me" : "#/ladder"}>
          {isOwn ? t("profile.manage") : t("lobby.ladder")}
        </a>
      }
    >
      <Loading {...loading} isDone={profile !== undefined} />
      {profile && <Sections profile={profile} />}
    </PageScreen>
  );
}

function Sections({ profile }: { profile: Profile }): VNode {
  const { name, owner, bots, ratings, bests, achievements, rivals, tournaments } = profile;
  const figures = {
    rating: ratingText(profile),
    rank: profile.rank ?? "—",
    games: profile.games,
    wins: profile.wins,
  };
  return (
    <div class="columns">
      <div class="stack">
        {(profile.bot || bots.length > 0) && (
          <p class="kin">
            {profile.bot && <span class="badge bot">{t("hud.bot")}</span>}
            {(owner !== null || bots.length > 0) && t(owner === null ? "profile.bots" : "profile.owner")}
            {(owner === null ? bots : [owner]).map((each) => (
              <ProfileLink key={each} name={each} />
            ))}
          </p>
        )}
        <dl class="figures">
          {(["rating", "rank", "games", "wins"] as const).map((figure) => (
            <div key={figure}>
              <dt>{t(`profile.${figure}`)}</dt>
              <dd>{figures[figure]}</dd>
            </div>
          ))}
        </dl>
        {profile.provisional && <small>{t("profile.provisional")}</small>}
        {ratings.length > 0 && (
          <>
            <h3 class="rubric">{t("profile.chart")}</h3>
            <RatingChart ratings={ratings} />
          </>
        )}
        {bests.length > 0 && <BestScores bests={bests} />}
      </div>
      <div class="stack">
        {tournaments.length > 0 && (
          <>
            <h3 class="rubric">{t("tournaments.title")}</h3>
            <TournamentList tournaments={tournaments} />
          </>
        )}
        {rivals.length > 0 && <Rivals rivals={rivals} />}
        <Achievements earned={achievements} isFolded />
      </div>
      <div class="stack">
        <h3 class="rubric">{t("profile.matches")}</h3>
        <MatchList name={name} />
      </div>
    </div>
  );
}

const RIVALS_AT_FIRST = 5;
const RESULTS = ["wins", "draws", "losses"] as const;

function Rivals({ rivals }: Pick<Profile, "rivals">): VNode {
  const shown = useKept("rivals", RIVALS_AT_FIRST);
  return (
    <>
      <h3 class="rubric">{t("profile.rivals")}</h3>
      <table class="listing">
        <thead>
          <tr>
            <th scope="col" class="name">
              {t("profile.rival")}
            </th>
            {RESULTS.map((result) => (
              <th key={result} scope="col">
                {t(`profile.${result}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rivals.slice(0, shown.value).map((rival) => (
            <tr key={rival.name}>
              <th scope="row" class="name">
                {rival.serverBot ? levelTitle(rival.name) : <ProfileLink name={rival.name} />}
              </th>
              {RESULTS.map((result) => (
                <td key={result}>{rival[result]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rivals.length > shown.value && (
        <button type="button" class="quiet" onClick={() => (shown.value = Infinity)}>
          {t("more")}
        </button>
      )}
    </>
  );
}
