import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Frame } from "@zmeika/client";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Viewer } from "../../features/replay/viewer.ts";
import { AUTO_SHOT, type Insets, NO_ORBIT, type Orbit, type Shot } from "../../scene/stage.ts";
import { Sounds } from "../../sound/sounds.ts";
import type { OpenRoom } from "../open-room.ts";

/** The stage draws the room or the replay. If there is neither, bots play behind the menus. */
export interface Showing {
  readonly room: ReadonlySignal<OpenRoom | null>;
  readonly viewer: ReadonlySignal<Viewer | null>;
}

/** A screen can supply frames of its own. */
export interface FrameSource {
  readonly frameAt: (nowMs: number) => Frame;
  /** The frames show no game, so they have no sound. */
  readonly isSilent?: boolean;
  /** This shot replaces the usual shot. */
  readonly shot?: Shot;
  /** Somebody steers in these frames, so none may be left out and the camera may follow their snake. */
  readonly isPlayed?: boolean;
  /** The field's edges are numbered. */
  readonly coordinates?: boolean;
}

/** The screens share these parts with the picture and the sound behind them. */
export interface StageParts {
  /** The insets say how much of the canvas the screen covers. The gap is the element that it leaves for the field. */
  readonly insets: Signal<Insets>;
  readonly gap: Signal<HTMLElement | null>;
  /** The distance numbers of this hunter are shown. The count wraps around. */
  readonly shownHunter: Signal<number>;
  /** These frames replace everything else on the stage. */
  readonly source: Signal<FrameSource | null>;
  /** The newest source is shown, and the one before it returns when it goes. */
  readonly sources: Set<FrameSource>;
  /** The player is a spectator. A spectator's shot lasts from one game to the next. */
  readonly isWatching: Signal<boolean>;
  readonly shot: Signal<Shot>;
  readonly orbit: Signal<Orbit>;
  readonly reducedMotion: Signal<boolean>;
  /** The picture stands still, because other work needs the processor. */
  readonly isStill: Signal<boolean>;
  readonly sounds: Sounds;
}

export function createStageParts(): StageParts {
  return {
    insets: signal({ top: 0, right: 0, bottom: 0, left: 0 }),
    gap: signal(null),
    shownHunter: signal(0),
    source: signal(null),
    sources: new Set(),
    isWatching: signal(false),
    shot: signal(AUTO_SHOT),
    orbit: signal(NO_ORBIT),
    reducedMotion: signal(false),
    isStill: signal(false),
    sounds: new Sounds(),
  };
}

export const StageContext = createContext<StageParts | null>(null);

export function useStage(): StageParts {
  const parts = useContext(StageContext);
  if (!parts) throw new Error("There is no stage around this component");
  return parts;
}

/** Puts frames on the stage for as long as the component is shown. `make` is called again whenever `inputs` change. */
export function useFrameSource(make: () => FrameSource | null, inputs: readonly unknown[]): void {
  const { source, sources } = useStage();
  useLayoutEffect(() => {
    const own = make();
    if (!own) return undefined;
    sources.add(own);
    source.value = own;
    return () => {
      sources.delete(own);
      source.value = [...sources].at(-1) ?? null;
    };
  }, inputs);
}
