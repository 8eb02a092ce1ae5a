import { isMapId } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";

/** Links from a game on a posted map back to the editor. */
export function EditMap({ map, isIcon = false }: { map: string; isIcon?: boolean }): VNode | null {
  if (!isMapId(map)) return null;
  const label = t("lobby.editMap");
  const look = isIcon
    ? { class: "button", "data-icon": "pen", "aria-label": label, title: label }
    : { class: "button quiet" };
  return (
    <a {...look} href={`#/editor/${map}`}>
      <Icon name="pen" />
      {!isIcon && label}
    </a>
  );
}
