import type { VNode } from "preact";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { Swatch } from "../../ui/swatch.tsx";

export const WARDROBE_SCREEN = "snake";

/** If a game's address is given, the wardrobe leads back to that game. */
export function WardrobeLink({ game }: { game?: string }): VNode {
  const { pattern } = preferences.value;
  return (
    <a class="button wardrobe-link" href={`#/${WARDROBE_SCREEN}${game ? `/${game}` : ""}`}>
      <Swatch seat={0} {...(pattern && { pattern })} />
      <span class="icon-word">{t("name.snake")}</span>
    </a>
  );
}
