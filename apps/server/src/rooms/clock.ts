/** Time as a match sees it. Tests hand in one that they move themselves. */
export interface Clock {
  /** Milliseconds since an arbitrary moment. */
  now(): number;
  /** Runs the task once at that time, and returns a way to cancel it. */
  at(time: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  at(time, task) {
    const timer = setTimeout(task, Math.ceil(time - performance.now()));
    return () => clearTimeout(timer);
  },
};
