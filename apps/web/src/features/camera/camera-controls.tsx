import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStage } from "../../app/stage/stage-context.ts";
import { followKeyDown, isKeptBy, isShortcut, TYPING } from "../../input/keys.ts";
import { NO_ORBIT, SHOT_KINDS } from "../../scene/stage.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { ShownPlayer } from "../../ui/player-tag.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import type { OrbitInput } from "./orbit-controls.ts";
import "./camera.css";

const ZOOM_STEP = 1.3;
const TURN_STEP = Math.PI / 8;

function after<Item>(items: readonly Item[], current: Item): Item | undefined {
  return items[(items.indexOf(current) + 1) % items.length];
}

/**
 * Shows the camera buttons of a spectator or a replay. Meanwhile the field also reacts to drags, pinches and the
 * wheel.
 */
export function CameraControls({ players }: { players: readonly ShownPlayer[] }): VNode {
  const { isWatching, shot, orbit, gap } = useStage();
  const input = useRef<OrbitInput | null>(null);
  const element = gap.value;
  useLayoutEffect(() => {
    isWatching.value = true;
    return () => (isWatching.value = false);
  }, [isWatching]);
  useLayoutEffect(() => {
    let isWanted = true;
    // Without this file the buttons that choose a shot still work.
    import("./orbit-controls.ts").then(({ followOrbit }) => {
      if (isWanted && element) input.current = followOrbit(element, (moved) => (orbit.value = moved));
    }, console.warn);
    return () => {
      isWanted = false;
      input.current?.dispose();
      orbit.value = NO_ORBIT;
    };
  }, [element, orbit]);

  const { kind, seat } = shot.value;
  const actions = {
    nextShot(): void {
      shot.value = { kind: after(SHOT_KINDS, kind) ?? kind, seat };
      input.current?.reset();
    },
    nextSnake(): void {
      const seats = [
        null,
        ...players.filter(({ presence }) => presence !== "left").map((player) => player.seat),
      ];
      shot.value = { kind: kind === "behind" ? kind : "above", seat: after(seats, seat) ?? null };
    },
    zoomIn: () => input.current?.zoomBy(ZOOM_STEP),
    zoomOut: () => input.current?.zoomBy(1 / ZOOM_STEP),
    turnLeft: () => input.current?.turnBy(TURN_STEP),
    turnRight: () => input.current?.turnBy(-TURN_STEP),
  };
  useKeys({
    KeyV: () => actions.nextShot(),
    KeyN: () => actions.nextSnake(),
    KeyQ: actions.turnLeft,
    KeyE: actions.turnRight,
    Equal: actions.zoomIn,
    NumpadAdd: actions.zoomIn,
    Minus: actions.zoomOut,
    NumpadSubtract: actions.zoomOut,
  });

  const followed = players.find((player) => player.seat === seat);
  const whom = t("camera.follow", { name: followed?.name ?? t("camera.longest") });
  return (
    <div class="camera" role="group" aria-label={t("camera.title")}>
      <button type="button" class="shot" title={t("camera.hint")} onClick={() => actions.nextShot()}>
        <Icon name="camera" />
        <span class="unseen">{t("camera.title")}: </span>
        {t(`camera.${kind}`)}
      </button>
      <button
        type="button"
        data-icon="whom"
        aria-label={whom}
        title={whom}
        onClick={() => actions.nextSnake()}
      >
        {followed ? <Swatch seat={followed.seat} /> : <Icon name="crown" />}
        <span class="icon-word">{t("camera.followWord")}</span>
      </button>
      <IconButton icon="minus" label={t("camera.zoomOut")} caption={null} onClick={actions.zoomOut} />
      <IconButton icon="plus" label={t("camera.zoomIn")} caption={null} onClick={actions.zoomIn} />
      <IconButton
        icon="again"
        label={t("camera.turn")}
        caption={t("camera.turnWord")}
        onClick={actions.turnRight}
      />
    </div>
  );
}

function useKeys(keys: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() =>
    followKeyDown((event) => {
      if (!isKeptBy(event, TYPING) && !isShortcut(event)) keys[event.code]?.();
    }),
  );
}
