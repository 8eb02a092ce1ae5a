import type { ClassContest, ClassView } from "@zmeika/client";
import type { TournamentReport } from "@zmeika/competition";
import { gameRows, standingRows } from "@zmeika/runner";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BackButton } from "../../../app/back-button.tsx";
import type { Navigation } from "../../../app/navigation.ts";
import { noticeOf } from "../../../app/notice.ts";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { Loading, PageScreen } from "../../../app/page-screen.tsx";
import { useLoaded } from "../../../app/use-loaded.ts";
import { t } from "../../../text/classes/index.ts";
import { addressIn } from "../../contest/address.ts";
import { ContestApp } from "../../contest/contest-app.tsx";
import type { Site } from "../../contest/site.ts";
import { download } from "../../replay/replay-file.ts";
import { FaultText } from "../../engine/fault-text.tsx";
import { classLink, OWN_GAMES } from "../links.ts";

const FILES = ["standings.csv", "games.csv"] as const;

/** Each link makes the page anew, and the report is too large to fetch each time. */
let latest: { readonly stamp: string; readonly contest: ClassContest } | undefined;

/** Changes when the contest must be fetched again. A pupil who is not in it must not restart a game on the projector. */
function stampOf(key: string, { id, contestAt, own, pupils }: ClassView, contest?: ClassContest): string {
  const named = pupils.filter((pupil) => contest?.pupils.includes(pupil.id) ?? true);
  return JSON.stringify([key, id, contestAt, own?.id, own?.name, named.map(({ name }) => name)]);
}

interface Props {
  readonly view: ClassView;
  /** This is the part of the address after the results' own. */
  readonly path: string;
  readonly navigation: Navigation;
}

export function Results({ view, path, navigation }: Props): VNode {
  const { server, key } = useOwnPlayer();
  const { id, isTeacher, own } = view;
  const kept = latest && latest.stamp === stampOf(key, view, latest.contest) ? latest.contest : undefined;
  const { value, ...loading } = useLoaded(async () => {
    const contest = kept ?? (await server.classes.contest(id));
    latest = { stamp: stampOf(key, view, contest), contest };
    return contest;
  }, [stampOf(key, view)]);
  const contest = kept ?? value;

  // The class's view is renewed every few seconds, which must not draw the tables again.
  const results = useMemo(() => {
    if (!contest) return null;
    const { report } = contest;
    const entrant = own ? contest.pupils.indexOf(own.id) : -1;
    const site: Site = {
      base: classLink(id, "results"),
      viewer: navigation.viewer,
      mayWatch: ({ entrants }) => isTeacher || entrants.includes(entrant),
      async loadGame({ number, file }) {
        const { replay, notes } = await server.classes.game(id, number);
        return { name: `${file ?? ""}.zmeika`, text: replay, notes };
      },
      explain: (error) => noticeOf(error).text(),
      Fault: FaultText,
    };
    const here = path === OWN_GAMES ? ({ page: "bot", entrant } as const) : addressIn(path);
    return (
      <ContestApp
        site={site}
        report={report}
        here={here}
        links={
          <Links id={id} offersOwnGames={entrant >= 0 && path !== OWN_GAMES}>
            <BackButton navigation={navigation} />
          </Links>
        }
        files={<Files report={report} />}
      />
    );
  }, [contest, path]);
  return (
    results ?? (
      <PageScreen title={t("contest.results")} navigation={navigation} showsField>
        <Loading {...loading} isDone={false} />
        <Links id={id} offersOwnGames={false} />
      </PageScreen>
    )
  );
}

function Links({
  id,
  offersOwnGames,
  children,
}: {
  id: string;
  offersOwnGames: boolean;
  children?: VNode;
}): VNode {
  return (
    <div class="class-links">
      {children}
      {offersOwnGames && <a href={classLink(id, "results") + OWN_GAMES}>{t("panel.ownGames")}</a>}
      <a href={classLink(id)}>{t("toClass")}</a>
    </div>
  );
}

function Files({ report }: { report: TournamentReport }): VNode {
  const save = async (name: (typeof FILES)[number]): Promise<void> => {
    const { gamesCsv, standingsCsv } = await import("@zmeika/competition/csv");
    download({
      name,
      text: name === "games.csv" ? gamesCsv(gameRows(report)) : standingsCsv(standingRows(report)),
    });
  };
  return (
    <>
      {FILES.map((name) => (
        <button key={name} type="button" onClick={() => void save(name)}>
          {name}
        </button>
      ))}
    </>
  );
}
