import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Frame } from "@zmeika/client";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Viewer } from "../../features/replay/viewer.ts";
import { AUTO_SHOT, type Insets, NO_ORBIT, type Orbit, type Shot } from "../../scene/stage.ts";
import { Sounds } from "../../sound/sounds.ts";
import type { OpenRoom } from "../open-room.ts";

/** What the stage draws. With neither, bots play behind the menus. */
export interface Showing {
  readonly room: ReadonlySignal<OpenRoom | null>;
  readonly viewer: ReadonlySignal<Viewer | null>;
}

/** Frames of a screen's own. */
export interface FrameSource {
  readonly frameAt: (nowMs: number) => Frame;
  /** It is no game, and has no sound. */
  readonly isSilent?: boolean;
  /** In place of the usual one. */
  readonly shot?: Shot;
}

/** What the screens share with the picture and the sound behind them. */
export interface StageParts {
  /** How much of the canvas the current screen covers, and the element that it leaves for the field. */
  readonly insets: Signal<Insets>;
  readonly gap: Signal<HTMLElement | null>;
  /** Whose distance numbers are shown, counted round and round. */
  readonly shownHunter: Signal<number>;
  /** What a screen shows in place of all else. */
  readonly source: Signal<FrameSource | null>;
  /** Somebody is watching. Their shot lasts from one game to the next. */
  readonly isWatching: Signal<boolean>;
  readonly shot: Signal<Shot>;
  readonly orbit: Signal<Orbit>;
  readonly reducedMotion: Signal<boolean>;
  readonly sounds: Sounds;
}

export function createStageParts(): StageParts {
  return {
    insets: signal({ top: 0, right: 0, bottom: 0, left: 0 }),
    gap: signal(null),
    shownHunter: signal(0),
    source: signal(null),
    isWatching: signal(false),
    shot: signal(AUTO_SHOT),
    orbit: signal(NO_ORBIT),
    reducedMotion: signal(false),
    sounds: new Sounds(),
  };
}

export const StageContext = createContext<StageParts | null>(null);

export function useStage(): StageParts {
  const parts = useContext(StageContext);
  if (!parts) throw new Error("There is no stage round this component");
  return parts;
}

/** Puts frames on the stage for as long as the component is shown. It asks anew whenever `inputs` change. */
export function useFrameSource(make: () => FrameSource | null, inputs: readonly unknown[]): void {
  const { source } = useStage();
  useLayoutEffect(() => {
    const own = make();
    if (own) source.value = own;
    return () => {
      if (source.peek() === own) source.value = null;
    };
  }, inputs);
}
