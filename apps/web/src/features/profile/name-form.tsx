import { useSignal } from "@preact/signals";
import { MAX_NAME_LENGTH } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { changing } from "./change.ts";
import { RecoveryCode, SignInForm } from "./recovery-code.tsx";
import { TextForm } from "./text-form.tsx";

/** `onClaim` is called just before the claim, and again if it fails. */
export function ClaimForm({ onClaim }: { onClaim?: (isOn: boolean) => void }): VNode {
  const player = useOwnPlayer();
  const claim = (name: string): Promise<void> => {
    onClaim?.(true);
    return player.claim(name).catch((error: unknown) => {
      onClaim?.(false);
      throw error;
    });
  };
  return (
    <>
      <p class="faint">{t("claim.why")}</p>
      <TextForm
        isMain={!player.isLockedOut}
        label={t("name.label")}
        action={t("claim.submit")}
        initial={preferences.value.name}
        maxLength={MAX_NAME_LENGTH}
        onText={claim}
      />
    </>
  );
}

interface GateProps {
  /** This tells a guest why they need a name. */
  readonly why?: string;
  readonly children: ComponentChildren;
}

/** Shows its children to a named player. A guest first claims a name and sees its recovery code, or signs in. */
export function NameGate({ why, children }: GateProps): VNode {
  const player = useOwnPlayer();
  const attempts = useMemo(() => new Attempts(), []);
  const me = player.me.value;
  const isClaiming = useSignal(false);
  if (!me?.named)
    return (
      <Scroller>
        {why && <p>{why}</p>}
        <ClaimForm onClaim={(isOn) => (isClaiming.value = isOn)} />
        <SignInForm />
      </Scroller>
    );
  if (!isClaiming.value) return <>{children}</>;
  return (
    <Scroller>
      <NoticeText notice={attempts.notice.value} />
      <RecoveryCode change={changing(player, attempts)} />
      <button type="button" ref={focus} onClick={() => (isClaiming.value = false)}>
        {t("recovery.done")}
      </button>
    </Scroller>
  );
}

/** The field that had the focus has gone. */
function focus(button: HTMLElement | null): void {
  button?.focus();
}

/** Closes its dialog as soon as it is shown. */
function Closer(): VNode {
  const mark = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => mark.current?.closest("dialog")?.close(), []);
  return <span ref={mark} />;
}

/** Invites a guest to claim a name after a match. */
export function KeepName(): VNode {
  const isOpen = useSignal(false);
  const me = useOwnPlayer().me.value;
  return (
    <>
      {me && !me.named && (
        <button type="button" class="keep-name" onClick={() => (isOpen.value = true)}>
          <Icon name="check" />
          {t("claim.keep")}
        </button>
      )}
      {isOpen.value && (
        <Dialog title={t("claim.title")} onClose={() => (isOpen.value = false)}>
          <NameGate>
            <Closer />
          </NameGate>
        </Dialog>
      )}
    </>
  );
}
