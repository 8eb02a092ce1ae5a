import { constants, getPriority, setPriority } from "node:os";

/** Ticks come first on a busy machine. Only Linux can lower the priority of a single thread. */
export function yieldToTicks(): void {
  if (process.platform === "linux")
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
