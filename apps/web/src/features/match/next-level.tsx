import type { Level } from "@zmeika/brains";
import type { VNode } from "preact";
import { prefer } from "../../app/preferences.ts";
import { levelTitle } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";

interface Props {
  readonly level: Level;
  readonly disabled?: boolean;
  /** This is called once the level has become the player's choice. */
  readonly onPlay: () => void;
}

export function NextLevel({ level, disabled, onPlay }: Props): VNode {
  const play = (): void => {
    prefer({ level });
    onPlay();
  };
  return (
    <button type="button" class="next-level" disabled={disabled} onClick={play}>
      <Icon name="bolt" />
      {t("match.result.nextLevel", { level: levelTitle(level) })}
    </button>
  );
}
