import { isLevel } from "@zmeika/brains";
import type { Appearance, StoredMatch } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { matchLink } from "../../app/route.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { dayText, isolated, levelTitle, momentText, nameOf, settingsText } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { loadViewer, replayNoticeOf, watchReplay } from "../replay/replay-actions.ts";
import type { ReplayFile } from "../replay/replay-file.ts";
import { ReviewButton } from "../replay/review-button.tsx";
import { RatingChange } from "./rating-change.tsx";
import { useShareable } from "./use-shareable.ts";

/** Shows a stored match's result. The replay plays beside the result or on the whole screen. */
export function MatchPage({ id, navigation }: PageProps): VNode {
  const { api } = navigation.server;
  const { value: match, ...loading } = useLoaded(() => api.storedMatch(id), [id]);
  const fetchReplay = async (): Promise<ReplayFile> => ({
    name: `match-${id.slice(0, 8)}.zmeika`,
    text: await api.storedReplay(id),
  });
  const { value: viewer, ...replay } = useLoaded(() => loadViewer(fetchReplay), [id]);
  useLayoutEffect(() => {
    if (viewer) navigation.viewer.value = viewer;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) viewer?.scrubTo(0);
  }, [viewer, navigation]);

  const read = async (): Promise<ReplayFile> => ({
    ...(viewer?.file ?? (await fetchReplay())),
    ownSeat: match?.standings.find(({ own }) => own)?.seat,
    level: match?.standings.map(({ level }) => level ?? "").find(isLevel),
  });
  return (
    <PageScreen
      title={match ? headlineOf(match) : t("history.stored.title")}
      navigation={navigation}
      showsField
      actions={
        match && (
          <>
            <button
              type="button"
              class="primary"
              disabled={!viewer}
              onClick={() => watchReplay(navigation, read)}
            >
              <Icon name="play" />
              {t("replay.title")}
            </button>
            <ReviewButton read={read} disabled={!viewer} />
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

function headlineOf({ reason, standings }: StoredMatch): string {
  const [winner, ...others] = standings.filter(({ won }) => won);
  if (reason === "interrupted") return t("history.stored.cut");
  if (!winner || standings.length === 1) return t("history.stored.title");
  return others.length > 0
    ? t("history.stored.draw")
    : t("history.stored.wins", { name: isolated(nameOf(winner)) });
}

/** Only the replay knows the looks of the snakes, so their swatches wait for it. */
function Result({ match, looks }: { match: StoredMatch; looks: Appearance["looks"] | undefined }): VNode {
  const { finishedAt, expiresAt, settings, map, rated, standings } = match;
  const url = useShareable(matchLink(match.id));
  return (
    <>
      <small>{`${momentText(finishedAt)} · ${settingsText(settings, map)}`}</small>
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
      {match.private && <small>{t("history.stored.isPrivate")}</small>}
      {expiresAt && <small>{t("history.stored.expires", { day: dayText(expiresAt) })}</small>}
    </>
  );
}
