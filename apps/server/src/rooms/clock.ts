/** Time as a match sees it. Tests hand in one that they move themselves. */
export interface Clock {
  /** Milliseconds since an arbitrary moment. */
  now(): number;
  /** Schedules start on a multiple of this, so that the ticks of many rooms share one wake-up of the process. */
  readonly slotMs?: number;
  /** Runs the task once at that time, and returns a way to cancel it. */
  at(time: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  slotMs: 12.5,
  at(time, task) {
    const timer = setTimeout(task, Math.ceil(time - performance.now()));
    return () => clearTimeout(timer);
  },
};
