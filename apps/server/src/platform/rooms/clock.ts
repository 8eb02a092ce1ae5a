/** Time as a match sees it. Tests hand in one that they move themselves. */
export interface Clock {
  /** Milliseconds since an arbitrary moment. */
  now(): number;
  /** Schedules start on a multiple of this, so that the ticks of many rooms share one wake-up of the process. */
  readonly slotMs?: number;
  /** Runs the task once at that time, and returns a way to cancel it. */
  at(time: number, task: () => void): () => void;
}

/** By time. Tasks for the same moment share a timer. */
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
    const moment = due.get(time) ?? {
      tasks: new Set(),
      timer: setTimeout(runDue, Math.ceil(time - performance.now()), time),
    };
    due.set(time, moment);
    moment.tasks.add(task);
    return () => {
      if (!moment.tasks.delete(task) || moment.tasks.size > 0 || due.get(time) !== moment) return;
      clearTimeout(moment.timer);
      due.delete(time);
    };
  },
};
