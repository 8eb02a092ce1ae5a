import { useSignal } from "@preact/signals";
import { type BotOffer, type RatedPlayer } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { levelTitle } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { NameGate } from "../profile/name-form.tsx";

/** Shows the button for rated play, and the search for a rival. A guest is asked for a name first. */
export function PlayRated({ navigation, ...look }: { navigation: Navigation; class: string }): VNode | null {
  const player = useOwnPlayer();
  const isOpen = useSignal(false);
  const features = player.features.value;
  const named = player.me.value?.named;
  const close = (): void => void (isOpen.value = false);
  if (features?.database === false) return null;
  return (
    <>
      <button {...look} type="button" disabled={!features} onClick={() => (isOpen.value = true)}>
        <Icon name="crown" />
        {t("rated.play")}
      </button>
      {isOpen.value && (
        <Dialog title={t("rated.title")} onClose={close}>
          <NameGate why={t("rated.needsName")}>
            {named && <Search named={named} navigation={navigation} onEnd={close} />}
          </NameGate>
        </Dialog>
      )}
    </>
  );
}

function Search({
  named,
  navigation,
  onEnd,
}: {
  named: RatedPlayer;
  navigation: Navigation;
  onEnd: () => void;
}): VNode {
  const offer = useSignal<BotOffer | null>(null);
  const seconds = useSignal(0);
  useLayoutEffect(() => {
    const { attempts } = navigation;
    const since = performance.now();
    const timer = setInterval(() => (seconds.value = Math.round((performance.now() - since) / 1000)), 1000);
    let isSearching = true;
    attempts.cancel();
    navigation.enter((server, signal) =>
      server.playRated({ signal, onOffer: (latest) => (offer.value = latest) }).finally(() => {
        isSearching = false;
        onEnd();
      }),
    );
    return () => {
      clearInterval(timer);
      if (isSearching) attempts.cancel();
    };
  }, [navigation]);
  const bot = offer.value;
  return (
    <>
      <div class="searching" aria-hidden="true" />
      <p role="status">{bot ? t("rated.offer") : t("rated.searching", { rating: named.rating })}</p>
      <small>{t("rated.waited", { seconds: seconds.value })}</small>
      {bot && (
        <button type="button" class="primary" onClick={() => bot.accept()}>
          {t("rated.accept", { level: levelTitle(bot.level), rating: bot.rating })}
        </button>
      )}
      <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
        {t("rated.stop")}
      </button>
    </>
  );
}
