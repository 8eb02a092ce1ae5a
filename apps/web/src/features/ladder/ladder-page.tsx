import { useSignal } from "@preact/signals";
import { LADDER_KINDS, LADDER_PERIODS, type LadderPage as Page, ratingText } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { profileLink } from "../../app/route.ts";
import { usePaged } from "../../app/use-loaded.ts";
import { levelTitle, listText } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { PlayRated } from "./play-rated.tsx";

/** The address names the table, as in `bots/month`, so that Back from a profile returns to the same table. */
export function LadderPage({ id, navigation }: PageProps): VNode {
  const own = useOwnPlayer().me.value?.named;
  const table = useSignal({
    kind: LADDER_KINDS.find((each) => id.startsWith(each)) ?? "people",
    period: LADDER_PERIODS.find((each) => id.endsWith(each)) ?? "all",
  });
  const { kind, period } = table.value;
  const choose = (change: Partial<typeof table.value>): void => {
    table.value = { ...table.value, ...change };
    navigation.amend(`${table.value.kind}/${table.value.period}`);
  };
  const { pages, more, ...loading } = usePaged(
    (next) => navigation.server.api.ladder({ kind, period, next }),
    [kind, period],
  );
  const players = pages?.flatMap((page) => page.players) ?? [];
  const levels = pages?.[0]?.levels.map(({ level, rating }) => `${levelTitle(level)} ${rating}`);
  return (
    <PageScreen
      title={t("lobby.ladder")}
      navigation={navigation}
      actions={<PlayRated class="primary" navigation={navigation} />}
    >
      <div class="columns aside">
        <div class="stack">
          <div class="tables">
            <Choice
              label={t("ladder.kind")}
              options={LADDER_KINDS}
              value={kind}
              nameOf={(each) => t(`ladder.${each}`)}
              onChange={(each) => choose({ kind: each })}
            />
            <Choice
              label={t("ladder.period")}
              options={LADDER_PERIODS}
              value={period}
              nameOf={(each) => t(`ladder.${each}`)}
              onChange={(each) => choose({ period: each })}
            />
          </div>
          {own && (
            <a href={profileLink(own.name)}>
              {t(own.rank === null ? "ladder.own" : "ladder.ownRanked", {
                rating: ratingText(own),
                rank: own.rank ?? 0,
              })}
            </a>
          )}
        </div>
        <div class="stack">
          {pages && <LadderTable players={players} ownName={own?.name} />}
          <Loading {...loading} isDone={pages !== undefined} />
          {more && (
            <button type="button" class="quiet" onClick={more}>
              {t("more")}
            </button>
          )}
          {players.some(({ provisional }) => provisional) && <small>{t("ladder.provisional")}</small>}
          {levels && <small>{t("ladder.levels", { levels: listText(levels) })}</small>}
        </div>
      </div>
    </PageScreen>
  );
}

export function LadderTable({
  players,
  ownName,
}: {
  players: Page["players"];
  ownName: string | undefined;
}): VNode {
  if (players.length === 0) return <p class="no-games">{t("ladder.empty")}</p>;
  return (
    <table class="listing ladder">
      <thead>
        <tr>
          {(["rank", "name", "rating", "games", "wins"] as const).map((column) => (
            <th key={column} scope="col" class={column}>
              {t(`ladder.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.rank} data-marked={player.name === ownName} data-provisional={player.provisional}>
            <td class="rank">{player.rank}</td>
            <th scope="row" class="name">
              <ProfileLink name={player.name} />
            </th>
            <td class="rating">{ratingText(player)}</td>
            <td>{player.games}</td>
            <td>{player.wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
