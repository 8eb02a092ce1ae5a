import type { VNode } from "preact";
import { seatColour } from "../palette.ts";
import type { PlayerView } from "../state/room-view.ts";
import { t } from "../text/translate.ts";

/** A name beside its snake's colour. */
export function PlayerTag({ seat, name, own, presence }: Omit<PlayerView, "score">): VNode {
  return (
    <span class="player" data-presence={presence}>
      <span class="swatch" style={{ color: seatColour(seat) }} />
      <bdi>{name}</bdi>
      {own && <span class="badge">{t("hud.you")}</span>}
      {presence !== "here" && <span class="badge warning">{t(`hud.${presence}`)}</span>}
    </span>
  );
}
