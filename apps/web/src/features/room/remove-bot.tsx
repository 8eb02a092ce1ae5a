import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";

export function RemoveBot({ name, onRemove }: { name: string; onRemove: () => void }): VNode {
  return (
    <IconButton
      icon="close"
      class="quiet remove-bot"
      label={t("hud.removeBot", { name })}
      onClick={onRemove}
    />
  );
}
