import { isKey } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { prefer } from "../../app/preferences.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { isolated } from "../../text/format.ts";
import { explain, t } from "./text.ts";

/** Where a player's link leads. It asks first, since anybody can send such a link. */
export function KeyPage({ id: key, navigation }: PageProps): VNode {
  const player = useOwnPlayer();
  const { value, ...loading } = useLoaded(async () => {
    const [here, linked] = await Promise.all([player.load(), isKey(key) ? player.whoHas(key) : null]);
    return { here: here?.named?.name, linked: linked?.named?.name };
  }, [key]);
  const { here, linked } = value ?? {};
  const [name, isOwn] = [isolated(linked ?? ""), key === player.key];
  const accept = (): void =>
    navigation.attempts.run(async () => {
      prefer({ name: linked });
      await player.become(key);
      navigation.toLobby();
    }, explain);
  return (
    <PageScreen title={t("key.title")} navigation={navigation} showsField>
      <Loading {...loading} isDone={value !== undefined} explain={explain} />
      {value && (
        <p role="status">{t(!linked ? "key.stale" : isOwn ? "key.already" : "key.question", { name })}</p>
      )}
      {linked && !isOwn && (
        <>
          {here && <p class="notice">{t("key.loses", { name: isolated(here) })}</p>}
          <button type="button" class="primary" onClick={accept}>
            {t("key.accept", { name })}
          </button>
        </>
      )}
    </PageScreen>
  );
}
