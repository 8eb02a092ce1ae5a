import { BRAINS, type Level, type Memory, newMemory, PacedMatch } from "@zmeika/brains";
import { createMatch, type GameMap, type Placer, type Settings, tickMs } from "@zmeika/rules";

export interface OfflineSetup {
  /** Every seat except the first holds a bot. */
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly level: Level;
}

export const OWN_SEAT = 0;
/** All the bots together may think for this share of a tick. */
const THINKING_SHARE = 0.4;

/** Returns a match on this computer, whose bots think in this thread. */
export function offlineGame({ settings, map, level }: OfflineSetup, placer: Placer): PacedMatch {
  const memories: Memory[] = [];
  return new PacedMatch(createMatch(settings, map), placer, OWN_SEAT, (view, seat) => {
    const deadline = performance.now() + (tickMs(settings) * THINKING_SHARE) / (settings.players - 1);
    const memory = (memories[seat] ??= newMemory());
    return BRAINS[level](view, { memory, isOutOfTime: () => performance.now() > deadline });
  });
}
