/** A match gets its time from a clock. Tests pass a clock that they move themselves. */
export interface Clock {
  /** Returns the milliseconds since an arbitrary moment. */
  now(): number;
  /** Schedules start on a multiple of this, so that the ticks of many rooms share one wake-up of the process. */
  readonly slotMs?: number;
  /** Runs the task once at that time, and returns a function that cancels it. */
  at(time: number, task: () => void): () => void;
}

/** The key is a time. Tasks for the same time share a timer. */
const due = new Map<number, { readonly tasks: Set<() => void>; readonly timer: NodeJS.Timeout }>();

function runDue(time: number): void {
  const tasks = due.get(time)?.tasks ?? [];
  due.delete(time);
  for (const task of tasks) task();
}

export const systemClock: Clock = {
  now: () => performance.now(),
  slotMs: 25,
  at(time, task) {
    const slot = due.get(time) ?? {
      tasks: new Set(),
      timer: setTimeout(runDue, Math.ceil(time - performance.now()), time),
    };
    due.set(time, slot);
    slot.tasks.add(task);
    return () => {
      if (!slot.tasks.delete(task) || slot.tasks.size > 0 || due.get(time) !== slot) return;
      clearTimeout(slot.timer);
      due.delete(time);
    };
  },
};
