import type { VNode } from "preact";
import { useOffered } from "../../app/needs.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/sections/index.ts";
import { DailyCard } from "../daily/daily-card.tsx";
import { LadderTable } from "../ladder/ladder-page.tsx";
import { PlayRated } from "../ladder/play-rated.tsx";
import { CodeForm } from "../lobby/code-form.tsx";
import { TournamentList } from "../tournament/tournament-list.tsx";
import { Door } from "./door.tsx";

const LEADERS = 8;
const TOURNAMENTS = 4;

export function CompetePage({ navigation }: PageProps): VNode {
  const offered = useOffered();
  return (
    <PageScreen title={t("nav.compete")} navigation={navigation}>
      <div class="doors">
        {offered("daily") && <DailyCard navigation={navigation} />}
        {offered("records") && (
          <Door icon="bolt" title={t("sections.records")} about={t("sections.recordsAbout")} to="records" />
        )}
        {offered("rated") && (
          <Door icon="crown" title={t("lobby.ladder")} about={t("sections.ladder")} to="ladder">
            <PlayRated class="primary" navigation={navigation} />
            <Leaders />
          </Door>
        )}
        {offered("tournaments") && (
          <Door icon="cup" title={t("tournaments.title")} about={t("sections.tournaments")} to="tournaments">
            <CodeForm navigation={navigation} />
            <Tournaments />
          </Door>
        )}
      </div>
      {!offered("rated") && <p class="no-games">{t("sections.noDatabase")}</p>}
    </PageScreen>
  );
}

function Leaders(): VNode {
  const { server, me } = useOwnPlayer();
  const { value, ...loading } = useLoaded(() => server.api.ladder({ kind: "people", period: "all" }), []);
  if (!value) return <Loading {...loading} isDone={false} />;
  return <LadderTable players={value.players.slice(0, LEADERS)} ownName={me.value?.named?.name} />;
}

function Tournaments(): VNode {
  const { server } = useOwnPlayer();
  const { value, ...loading } = useLoaded(() => server.tournaments.list(), []);
  if (!value) return <Loading {...loading} isDone={false} />;
  if (value.length === 0) return <p class="no-games">{t("tournaments.none")}</p>;
  return <TournamentList tournaments={value.slice(0, TOURNAMENTS)} />;
}
