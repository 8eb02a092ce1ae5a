import { type Direction, DIRECTIONS } from "@zmeika/rules";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Controls } from "../../input/controls.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";

export function Pad({ controls }: { controls: Controls }): VNode {
  return (
    <div class="pad" role="group" aria-label={t("pad.label")}>
      {DIRECTIONS.map((direction) => (
        <Arrow key={direction} direction={direction} controls={controls} />
      ))}
    </div>
  );
}

function Arrow({ direction, controls }: { direction: Direction; controls: Controls }): VNode {
  const held = useRef(false);
  const release = (): void => {
    if (held.current) controls.release(direction);
    held.current = false;
  };
  const press = (): void => {
    release();
    held.current = true;
    controls.press(direction);
  };
  return (
    <IconButton
      icon="chevron"
      class={direction}
      label={t(`pad.${direction}`)}
      caption={null}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      // A long press would open a menu.
      onContextMenu={(event) => event.preventDefault()}
      // A click comes only when the finger lifts, so this handler serves only keys and screen readers.
      onClick={({ detail }) => {
        if (detail > 0) return;
        press();
        release();
      }}
    />
  );
}
