import { isKey } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";

/** A player's secret link opens this page. The page asks before it signs in, because anybody can send such a link. */
export function KeyPage({ id: key, navigation }: PageProps): VNode {
  const player = useOwnPlayer();
  const { value, ...loading } = useLoaded(async () => {
    const [here, linked] = await Promise.all([player.load(), isKey(key) ? player.whoHas(key) : null]);
    return { here: here?.named?.name, linked: linked?.named?.name };
  }, [key]);
  const { here, linked } = value ?? {};
  const name = isolated(linked ?? "");
  const isOwn = key === player.key;
  const accept = (): void =>
    navigation.attempts.run(async (signal) => {
      await player.become(key);
      if (!signal.aborted) navigation.toLobby();
    });
  return (
    <PageScreen title={t("profile.key.title")} navigation={navigation} showsField>
      <Loading {...loading} isDone={value !== undefined} />
      {value && (
        <p role="status">
          {t(!linked ? "profile.key.stale" : isOwn ? "profile.key.already" : "profile.key.question", {
            name,
          })}
        </p>
      )}
      {linked && !isOwn && (
        <>
          {here && <p class="notice">{t("profile.key.loses", { name: isolated(here) })}</p>}
          {!here && <small>{t("profile.key.brings")}</small>}
          <button type="button" class="primary" onClick={accept}>
            {t("profile.key.accept", { name })}
          </button>
        </>
      )}
    </PageScreen>
  );
}
