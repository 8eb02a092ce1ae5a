import type { VNode } from "preact";
import type { PlayerView } from "../state/room-view.ts";
import { t } from "../text/translate.ts";
import { Swatch } from "./swatch.tsx";

/** A name beside its snake's colour and pattern. */
export function PlayerTag({ seat, name, own, bot, presence }: Omit<PlayerView, "score">): VNode {
  return (
    <span class="player" data-presence={presence}>
      <Swatch seat={seat} />
      <bdi>{name}</bdi>
      {own && <span class="badge">{t("hud.you")}</span>}
      {bot && <span class="badge bot">{t("hud.bot")}</span>}
      {presence !== "here" && <span class="badge warning">{t(`hud.${presence}`)}</span>}
    </span>
  );
}
