import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import type { OpenRoom } from "../../app/open-room.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { t } from "../../text/translate.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Invite } from "./invite.tsx";

interface Props {
  readonly room: OpenRoom;
  readonly navigation: Navigation;
  readonly chatOpen: Signal<boolean>;
}

export function GameTools({ room, navigation, chatOpen }: Props): VNode {
  const inviting = useSignal(false);
  return (
    <div class="tools">
      <IconButton
        icon="chat"
        label={t("chat.title")}
        aria-expanded={chatOpen.value}
        onClick={() => (chatOpen.value = !chatOpen.value)}
      />
      <IconButton icon="invite" label={t("invite.title")} onClick={() => (inviting.value = true)} />
      <SettingsButtons />
      <IconButton
        icon="leave"
        label={t("hud.leave")}
        title={room.leavingLoses() ? t("hud.leaveWarning") : t("hud.leave")}
        onClick={() => navigation.toLobby()}
      />
      {inviting.value && (
        <Dialog title={t("invite.title")} onClose={() => (inviting.value = false)}>
          <Invite route={room.route} server={navigation.server} />
        </Dialog>
      )}
    </div>
  );
}
