import { type Direction, DIRECTIONS } from "@zmeika/rules";
import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { IconButton } from "./icon-button.tsx";

export function Pad({ onTurn }: { onTurn: (direction: Direction) => void }): VNode {
  return (
    <div class="pad" role="group" aria-label={t("pad.label")}>
      {DIRECTIONS.map((direction) => (
        <IconButton
          key={direction}
          icon="chevron"
          class={direction}
          label={t(`pad.${direction}`)}
          // A click comes only when the finger lifts, so it serves just keys and screen readers.
          onPointerDown={() => onTurn(direction)}
          onClick={({ detail }) => {
            if (detail === 0) onTurn(direction);
          }}
        />
      ))}
    </div>
  );
}
