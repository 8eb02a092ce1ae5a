import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { WorldDisplay } from "./world-display.ts";

export function WorldTitle({ view: { name, level } }: { view: WorldDisplay }): VNode {
  return (
    <div class="world-title glass">
      <h1>{name}</h1>
      <b>{t("world.level", { level })}</b>
    </div>
  );
}

/** Says whether the player is safe or dead. It stays at the edge of the field, because a dead player still watches. */
export function Condition({ view: { safe, secondsToRespawn } }: { view: WorldDisplay }): VNode {
  return (
    <div role="status">
      {safe && (
        <p class="condition glass">
          <Icon name="shield" />
          {t("world.safe")}
        </p>
      )}
      {secondsToRespawn > 0 && (
        <p class="condition dead glass">
          {t("world.dead")}
          <b key={secondsToRespawn}>{secondsToRespawn}</b>
        </p>
      )}
    </div>
  );
}

export function StrikeButton({ onStrike }: { onStrike: () => void }): VNode {
  return (
    <button
      type="button"
      class="strike"
      onPointerDown={onStrike}
      // A click comes only when the finger lifts, so this handler serves only keys and screen readers.
      onClick={({ detail }) => {
        if (detail === 0) onStrike();
      }}
    >
      <Icon name="bolt" />
      {t("world.strike")}
    </button>
  );
}
