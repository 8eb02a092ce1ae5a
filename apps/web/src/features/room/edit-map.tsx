import { isMapId } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";

/** Links from a game on a posted map back to the editor. */
export function EditMap({ map }: { map: string }): VNode | null {
  if (!isMapId(map)) return null;
  return (
    <a class="button quiet" href={`#/editor/${map}`}>
      <Icon name="pen" />
      {t("lobby.editMap")}
    </a>
  );
}
