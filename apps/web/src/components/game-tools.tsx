import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Venue } from "../state/venue.ts";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { Dialog } from "./dialog.tsx";
import { IconButton } from "./icon-button.tsx";
import { Invite } from "./invite.tsx";
import { SettingsButtons } from "./settings.tsx";

interface Props {
  readonly room: Venue;
  readonly visit: Visit;
  readonly chatOpen: Signal<boolean>;
}

export function GameTools({ room, visit, chatOpen }: Props): VNode {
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
        onClick={() => visit.toLobby()}
      />
      {inviting.value && (
        <Dialog title={t("invite.title")} onClose={() => (inviting.value = false)}>
          <Invite door={room.route} server={visit.server} />
        </Dialog>
      )}
    </div>
  );
}
