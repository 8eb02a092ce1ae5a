import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { ClaimedMark } from "./claimed-mark.tsx";
import { seatColour } from "./palette.ts";
import { Swatch } from "./swatch.tsx";

export interface ShownPlayer {
  readonly seat: number;
  /** The name is in the reader's language. */
  readonly name: string;
  readonly claimed?: boolean;
  readonly own: boolean;
  /** When two players share the screen, this player steers with these keys. */
  readonly keys?: "arrows" | "letters" | undefined;
  readonly bot: boolean;
  readonly presence: "here" | "away" | "left";
  /** In a world, this number is shown over the snake's head. */
  readonly number?: number;
}

/** Shows a name beside its snake's colour, and its pattern or number. */
export function PlayerTag({ seat, name, claimed, own, keys, bot, presence, number }: ShownPlayer): VNode {
  return (
    <span class="player" data-presence={presence}>
      {number ? (
        <span class="number" style={{ backgroundColor: seatColour(seat) }}>
          {number}
        </span>
      ) : (
        <Swatch seat={seat} />
      )}
      <bdi>{name}</bdi>
      {claimed && <ClaimedMark />}
      {own && <span class="badge">{t(`hud.${keys ?? "you"}`)}</span>}
      {bot && <span class="badge bot">{t("hud.bot")}</span>}
      {presence !== "here" && <span class="badge warning">{t(`hud.${presence}`)}</span>}
    </span>
  );
}
