import { useSignal } from "@preact/signals";
import { MAX_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";

interface Props {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  /** The form is the main action of its screen. */
  readonly isMain?: boolean;
  readonly onName: (name: string) => Promise<void>;
}

/** On a phone, a refusal can appear below the visible part of a long page. */
function showWhole(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: "nearest" });
}

/** Asks for a name. If the server refuses the name, the reason is shown beside the field. */
export function NameForm({ label, action, initial = "", isMain = false, onName }: Props): VNode {
  const name = useSignal(initial);
  const attempts = useMemo(() => new Attempts(), []);
  const notice = attempts.notice.value;
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        attempts.run(async () => {
          await onName(name.value);
          if (initial === "") name.value = "";
        });
      }}
    >
      <input
        required
        autofocus={isMain}
        autocomplete="off"
        spellcheck={false}
        maxLength={MAX_NAME_LENGTH}
        aria-label={label}
        aria-invalid={notice !== null}
        placeholder={label}
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
          attempts.tell(null);
        }}
      />
      <button type="submit" class={isMain ? "primary" : ""} aria-busy={attempts.busy.value}>
        {action}
      </button>
      {notice && (
        <p role="alert" ref={showWhole}>
          {notice.text()}
        </p>
      )}
    </form>
  );
}

export function ClaimForm(): VNode {
  const player = useOwnPlayer();
  return (
    <>
      <p class="faint">{t("profile.claim.why")}</p>
      <NameForm
        isMain
        label={t("name.label")}
        action={t("profile.claim.submit")}
        initial={preferences.value.name}
        onName={(name) => player.claim(name)}
      />
    </>
  );
}

/** Invites a guest to claim a name after a match. */
export function KeepName(): VNode | null {
  const isOpen = useSignal(false);
  const me = useOwnPlayer().me.value;
  if (!me || me.named) return null;
  return (
    <>
      <button type="button" class="keep-name" onClick={() => (isOpen.value = true)}>
        <Icon name="check" />
        {t("profile.claim.keep")}
      </button>
      {isOpen.value && (
        <Dialog title={t("profile.claim.title")} onClose={() => (isOpen.value = false)}>
          <ClaimForm />
        </Dialog>
      )}
    </>
  );
}
