import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Frame } from "@zmeika/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Viewer } from "../../features/replay/viewer.ts";
import type { Insets } from "../../scene/stage.ts";
import { Sounds } from "../../sound/sounds.ts";
import type { OpenRoom } from "../open-room.ts";

/** What the stage draws. With neither, bots play behind the menus. */
export interface Showing {
  readonly room: ReadonlySignal<OpenRoom | null>;
  readonly viewer: ReadonlySignal<Viewer | null>;
}

/** What the screens share with the picture and the sound behind them. */
export interface StageParts {
  /** How much of the canvas the current screen covers. */
  readonly insets: Signal<Insets>;
  /** Whose distance numbers are shown, counted round and round. */
  readonly shownHunter: Signal<number>;
  /** What a page shows in place of the bots behind the menus. */
  readonly preview: Signal<((nowMs: number) => Frame) | null>;
  readonly sounds: Sounds;
}

export function createStageParts(): StageParts {
  return {
    insets: signal({ top: 0, right: 0, bottom: 0, left: 0 }),
    shownHunter: signal(0),
    preview: signal(null),
    sounds: new Sounds(),
  };
}

export const StageContext = createContext<StageParts | null>(null);

export function useStage(): StageParts {
  const parts = useContext(StageContext);
  if (!parts) throw new Error("There is no stage round this component");
  return parts;
}
