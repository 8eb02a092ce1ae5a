import { type Signal, useSignal } from "@preact/signals";
import type { AnySession } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { t } from "../../text/translate.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Invite } from "./invite.tsx";

interface Props {
  readonly session: AnySession;
  readonly navigation: Navigation;
  readonly chatOpen: Signal<boolean>;
  /** Nobody can be invited to a closed game. */
  readonly isClosed?: boolean;
}

export function GameTools({ session, navigation, chatOpen, isClosed = false }: Props): VNode {
  const inviting = useSignal(false);
  return (
    <div class="tools">
      <IconButton
        icon={preferences.value.chatMuted ? "hush" : "chat"}
        class="chat-toggle"
        label={t("chat.title")}
        aria-expanded={chatOpen.value}
        onClick={() => (chatOpen.value = !chatOpen.value)}
      />
      {!isClosed && (
        <IconButton
          icon="invite"
          label={t("invite.title")}
          caption={t("invite.word")}
          onClick={() => (inviting.value = true)}
        />
      )}
      <SettingsButtons />
      <IconButton icon="leave" label={t("hud.leave")} onClick={() => navigation.toHome()} />
      {inviting.value && (
        <Dialog title={t("invite.title")} onClose={() => (inviting.value = false)}>
          <Scroller>
            <Invite route={navigation.routeOf(session)} server={navigation.server} />
          </Scroller>
        </Dialog>
      )}
    </div>
  );
}
