import { useSignal } from "@preact/signals";
import { type ClassicRecord, LADDER_KINDS, type RecordTable } from "@zmeika/client";
import { offersClassic } from "@zmeika/rules";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { matchLink } from "../../app/route.ts";
import { useKept } from "../../app/use-kept.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { useLobby } from "../../app/use-lobby.ts";
import { dayText, isolated, nameOf } from "../../text/format.ts";
import { t } from "../../text/records/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { playClassic } from "../modes.ts";
import { KeepName } from "../profile/name-form.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { Achievements } from "./achievements.tsx";
import { BestScores } from "./best-scores.tsx";

const SHOWN_AT_FIRST = 10;

/** The address names the table, so that Back from a replay returns to the same one. */
export function RecordsPage({ id, navigation }: PageProps): VNode {
  const player = useOwnPlayer();
  const { api, account } = navigation.server;
  const { catalogue } = useLobby(navigation.server);
  const asker = [player.key, player.me.value?.named?.name];
  const kind = useSignal(LADDER_KINDS.find((each) => each === id) ?? "people");
  const { value: table, ...loading } = useLoaded(() => api.records(kind.value), [kind.value, ...asker]);
  const { value: own, ...ownLoading } = useLoaded(() => account.records(), asker);
  return (
    <PageScreen
      title={t("records.title")}
      navigation={navigation}
      actions={
        (!catalogue || offersClassic(catalogue.offer)) && (
          <button
            type="button"
            class="primary"
            disabled={navigation.attempts.busy.value}
            onClick={() => playClassic(navigation)}
          >
            <Icon name="play" />
            {t("records.play")}
          </button>
        )
      }
    >
      <div class="columns aside records">
        <section class="stack">
          <h3 class="rubric">{t("classic.title")}</h3>
          <p class="faint">{t("records.about")}</p>
          <Choice
            label={t("records.table")}
            options={LADDER_KINDS}
            value={kind.value}
            nameOf={(each) => t(`records.${each}`)}
            onChange={(each) => {
              kind.value = each;
              navigation.amend(each);
            }}
          />
          {table && <Table key={kind.value} {...table} />}
          <Loading {...loading} isDone={table !== undefined} />
        </section>
        <section class="stack">
          {own && <BestScores bests={own.bests} />}
          {own && <Achievements earned={own.achievements} />}
          {own && player.me.value?.named === null && <small>{t("records.guest")}</small>}
          <KeepName />
          {/* If both requests have failed, one notice is enough. */}
          {table && <Loading {...ownLoading} isDone={own !== undefined} />}
        </section>
      </div>
    </PageScreen>
  );
}

/** The player's own row is always in the table, below the others if need be. */
function Table({ records, own }: RecordTable): VNode {
  const count = useKept("records", SHOWN_AT_FIRST);
  if (records.length === 0) return <p class="no-games">{t("records.empty")}</p>;
  const top = records.slice(0, count.value);
  const rows = own && own.rank > top.length ? [...top, own] : top;
  return (
    <>
      {own && <p>{t("records.own", { score: own.score, rank: own.rank })}</p>}
      <table class="listing">
        <thead>
          <tr>
            {(["rank", "name", "score", "day", "replay"] as const).map((column) => (
              <th key={column} scope="col" class={column}>
                {t(`records.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((record) => (
            <Row key={record.match} {...record} />
          ))}
        </tbody>
      </table>
      {records.length > top.length && (
        <button type="button" class="quiet" onClick={() => (count.value = Infinity)}>
          {t("more")}
        </button>
      )}
    </>
  );
}

function Row(record: ClassicRecord): VNode {
  const { rank, name, claimed, own, score, match, at } = record;
  return (
    <tr data-marked={own}>
      <td class="rank" data-rank={rank}>
        {rank}
      </td>
      <th scope="row" class="name">
        {claimed ? <ProfileLink name={name} /> : <bdi>{nameOf(record)}</bdi>}
      </th>
      <td class="score">{score}</td>
      <td class="day">{dayText(at)}</td>
      <td>
        <a href={matchLink(match)} aria-label={t("records.watchRun", { name: isolated(nameOf(record)) })}>
          {t("records.watch")}
        </a>
      </td>
    </tr>
  );
}
