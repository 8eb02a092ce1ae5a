import { useSignal } from "@preact/signals";
import { keyLink } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/players/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { CopyLink } from "../../ui/copy-link.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import type { Change } from "./change.ts";

/** The key is not put into the page until the player asks to see it. */
export function DeviceLink({ change }: { change: Change }): VNode {
  const player = useOwnPlayer();
  const isShown = useSignal(false);
  const isReplaced = useSignal(false);
  const { value: reach } = useLoaded(() => player.server.api.invite(), []);
  const url = keyLink(reach?.origin ?? player.server.origin, player.key);
  // After a lost reply, only the server knows which of two keys is the player's.
  const show = async (): Promise<void> => void (isShown.value = Boolean((await player.load())?.named));
  const replace = async (): Promise<void> => {
    isShown.value = isReplaced.value = false;
    await player.replaceKey();
    isReplaced.value = true;
  };
  return (
    <>
      <small>{t("profile.account.onlyHere")}</small>
      <div class="actions">
        <button type="button" onClick={() => (isShown.value ? (isShown.value = false) : change(show))}>
          {t(isShown.value ? "profile.account.hideLink" : "profile.account.showLink")}
        </button>
        <ConfirmButton
          label={t("profile.account.replace")}
          warning={t("profile.account.replaceWarning")}
          onConfirm={() => change(replace)}
        />
        <ConfirmButton
          label={t("profile.account.signOut")}
          warning={t(
            player.me.value?.hasRecoveryCode
              ? "profile.account.signOutWarning"
              : "profile.account.signOutNoCode",
          )}
          onConfirm={() => change(() => player.signOut())}
        />
      </div>
      {isReplaced.value && <small role="status">{t("profile.account.replaced")}</small>}
      {isShown.value && (
        <>
          <div class="invite">
            {reach?.origin && <QrCode text={url} label={t("invite.qr")} />}
            <div>
              <CopyLink url={url} label={t("profile.account.link")} />
              <small>{t("profile.account.linkWarning")}</small>
              {reach && !reach.origin && <small>{t("profile.account.linkLocal")}</small>}
            </div>
          </div>
          <small>{t("profile.account.inTerminal")}</small>
          <code>{`${reach?.command ?? "zmeika"} play --server "${keyLink(player.server.origin, player.key)}"`}</code>
        </>
      )}
    </>
  );
}
