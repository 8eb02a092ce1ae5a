import { useSignal } from "@preact/signals";
import { type BotOffer, type RatedPlayer, Refusal } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { type Notice, noticeOf } from "../../app/notice.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { levelTitle } from "../../text/format.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ClaimForm } from "../profile/name-form.tsx";
import { explain } from "../profile/text.ts";
import { t } from "./text.ts";

/** The button, and the search that it opens. A guest is asked for a name first. */
export function PlayRated({ navigation, ...look }: { navigation: Navigation; class: string }): VNode | null {
  const player = useOwnPlayer();
  const isOpen = useSignal(false);
  const [features, named] = [player.features.value, player.me.value?.named];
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
          {!named && <p>{t("rated.needsName")}</p>}
          {named ? <Search named={named} navigation={navigation} onEnd={close} /> : <ClaimForm />}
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
  const [offer, seconds] = [useSignal<BotOffer | null>(null), useSignal(0)];
  useLayoutEffect(() => {
    const { attempts } = navigation;
    const since = performance.now();
    const timer = setInterval(() => (seconds.value = Math.round((performance.now() - since) / 1000)), 1000);
    let isSearching = true;
    attempts.cancel();
    navigation.enter(
      (server, signal) =>
        server.playRated({ signal, onOffer: (latest) => (offer.value = latest) }).finally(() => {
          isSearching = false;
          onEnd();
        }),
      explainSearch,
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

function explainSearch(error: unknown): Notice {
  if (!(error instanceof Refusal)) return noticeOf(error);
  if (error.reason === "taken") return { text: () => t("rated.elsewhere") };
  return error.reason === "forbidden" ? explain(error) : noticeOf(error);
}
