import { isLevel } from "@zmeika/brains";
import { type Appearance, DAILY_MAP, type GameServer, type StoredMatch } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { matchLink } from "../../app/route.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import {
  dayText,
  isolated,
  levelTitle,
  momentText,
  nameOf,
  settingsText,
  tournamentText,
} from "../../text/format.ts";
import { t } from "../../text/players/index.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { loadViewer, replayNoticeOf } from "../replay/replay-actions.ts";
import type { ReplayFile } from "../replay/replay-file.ts";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { ReviewButton } from "../replay/review-button.tsx";
import { tournamentLink } from "../tournament/attended.ts";
import { RatingChange } from "./rating-change.tsx";
import { useShareable } from "./use-shareable.ts";

/** Shows a stored match's result. The replay plays beside the result or on the whole screen. */
export function MatchPage({ id: address, navigation }: PageProps): VNode {
  const { api } = navigation.server;
  const [id = "", part] = address.split("/");
  const isWatching = part === "replay";
  const { value: match, ...loading } = useLoaded(() => api.storedMatch(id), [id]);
  // The page finds its replay as it left it, when it returns from under a review.
  const { current: kept } = useRef(navigation.viewer.peek());
  const { value: viewer = kept, ...replay } = useLoaded(
    async () => kept ?? (match && loadViewer(() => replayOf(api, match))),
    [match],
  );
  useLayoutEffect(() => {
    if (!viewer || viewer === kept) return;
    navigation.viewer.value = viewer;
    if (isWatching || matchMedia("(prefers-reduced-motion: reduce)").matches) viewer.scrubTo(0);
    if (isWatching) viewer.toggle();
  }, [viewer, navigation]);

  const stopWatching = (): void => navigation.show({ screen: "match", id });
  if (viewer && isWatching) {
    const onDamaged = (error: unknown): void => {
      stopWatching();
      navigation.attempts.tell(replayNoticeOf(error));
    };
    return (
      <ReplayScreen viewer={viewer} navigation={navigation} onClose={stopWatching} onDamaged={onDamaged} />
    );
  }
  if (isWatching && (loading.error ?? replay.error) === undefined)
    return <main class="screen replay" tabIndex={-1} aria-busy />;
  const watch = (): void => navigation.goTo({ screen: "match", id: `${id}/replay` });
  return (
    <PageScreen
      title={match ? headlineOf(match) : t("history.stored.title")}
      navigation={navigation}
      showsField
      actions={
        match && (
          <>
            <button type="button" class="primary" disabled={!viewer} onClick={watch}>
              <Icon name="play" />
              {t("replay.title")}
            </button>
            <ReviewButton read={async () => viewer?.file ?? replayOf(api, match)} />
          </>
        )
      }
    >
      <Loading {...loading} isDone={match !== undefined} />
      {match && <Result match={match} looks={viewer?.appearance.looks} />}
      {match && <Loading {...replay} isDone explain={replayNoticeOf} />}
    </PageScreen>
  );
}

async function replayOf(api: GameServer["api"], { id, standings }: StoredMatch): Promise<ReplayFile> {
  return {
    name: `match-${id.slice(0, 8)}.zmeika`,
    text: await api.storedReplay(id),
    ownSeat: standings.find(({ own }) => own)?.seat,
    level: standings.map(({ level }) => level ?? "").find(isLevel),
  };
}

function headlineOf({ reason, settings, standings }: StoredMatch): string {
  if (isClassic(settings) || (standings.length === 1 && reason === "time"))
    return t("history.stored.run", { score: standings[0]?.score ?? 0 });
  const [winner, ...others] = standings.filter(({ won }) => won);
  if (reason === "interrupted") return t("history.stored.cut");
  if (!winner || standings.length === 1) return t("history.stored.title");
  return others.length > 0
    ? t("history.stored.draw")
    : t("history.stored.wins", { name: isolated(nameOf(winner)) });
}

/** Only the replay knows the looks of the snakes, so their swatches wait for it. */
function Result({ match, looks }: { match: StoredMatch; looks: Appearance["looks"] | undefined }): VNode {
  const { finishedAt, expiresAt, settings, map, rated, standings, tournament } = match;
  const url = useShareable(matchLink(match.id));
  return (
    <>
      <small>{`${momentText(finishedAt)} · ${settingsText(settings, map)}`}</small>
      {tournament && (
        <a href={tournament.id === null ? undefined : tournamentLink(tournament.id)}>
          {tournamentText(tournament.name)}
        </a>
      )}
      <table class="listing">
        <thead>
          <tr>
            <th scope="col" class="name">
              {t("history.stored.player")}
            </th>
            <th scope="col">{t("history.stored.score")}</th>
            {rated && <th scope="col">{t("history.stored.rating")}</th>}
          </tr>
        </thead>
        <tbody>
          {standings.map((each) => (
            <tr key={each.seat} data-marked={each.won}>
              <th scope="row" class="name">
                <span class="player" data-presence={each.left ? "left" : "here"}>
                  {looks && <Swatch seat={each.seat} {...looks[each.seat]} />}
                  {each.claimed ? <ProfileLink name={each.name} /> : <bdi>{nameOf(each)}</bdi>}
                  {each.bot && (
                    <span class="badge bot">{each.level ? levelTitle(each.level) : t("hud.bot")}</span>
                  )}
                  {each.left && <span class="badge warning">{t("hud.left")}</span>}
                </span>
              </th>
              <td>
                <b>{each.score}</b>
              </td>
              {rated && (
                <td>
                  {each.rating} <RatingChange change={each.change} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <CopyLink url={url} label={t("stored.link")} />
      {/* A day's table gives everybody the link to a best run. */}
      {match.private && map !== DAILY_MAP && <small>{t("history.stored.isPrivate")}</small>}
      {expiresAt && <small>{t("history.stored.expires", { day: dayText(expiresAt) })}</small>}
    </>
  );
}
