import { useSignal } from "@preact/signals";
import { isKey, keyInLink, refusalFor } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { t } from "../../text/translate.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { CopyLink } from "../../ui/copy-link.tsx";
import type { Change } from "./change.ts";
import { TextForm } from "./text-form.tsx";

/** Shows a new recovery code, or offers to make one. */
export function RecoveryCode({ change }: { change: Change }): VNode {
  const player = useOwnPlayer();
  const code = player.recoveryCode.value;
  useLayoutEffect(() => () => void (player.recoveryCode.value = null), [player]);
  // The server may have made a code whose answer was lost.
  const isInDoubt = useSignal(false);
  const make = (): void =>
    change(() =>
      player.makeRecoveryCode().catch((error: unknown) => {
        isInDoubt.value = true;
        throw error;
      }),
    );
  if (code !== null)
    return (
      <div class="stack recovery-code">
        <p role="status">{t("recovery.writeDown")}</p>
        <CopyLink url={code} label={t("recovery.title")} />
        <small>{t("recovery.warning")}</small>
      </div>
    );
  const hasCode = player.me.value?.hasRecoveryCode;
  return (
    <>
      <small>{t(`recovery.${!hasCode ? "none" : isInDoubt.value ? "doubt" : "has"}`)}</small>
      <div class="actions">
        {hasCode ? (
          <ConfirmButton label={t("recovery.renew")} warning={t("recovery.renewWarning")} onConfirm={make} />
        ) : (
          <button type="button" class="primary" onClick={make}>
            {t("recovery.make")}
          </button>
        )}
      </div>
    </>
  );
}

/** Takes a recovery code or a personal link. An installed app has no address bar into which a link could go. */
export function SignInForm(): VNode {
  const player = useOwnPlayer();
  const signIn = async (text: string): Promise<void> => {
    const key = keyInLink(text) ?? (await player.server.account.recover(text));
    if (!isKey(key) || !(await player.whoHas(key)).named) throw refusalFor("keyRetired");
    await player.become(key);
  };
  return (
    <>
      <small>{t("recovery.signInWhy")}</small>
      <TextForm label={t("recovery.field")} action={t("recovery.signIn")} onText={signIn} />
    </>
  );
}
