interface Timer {
  dueAt: number;
  readonly fire: () => void;
}

let users = 0;
let uninstall = (): void => undefined;

/**
 * Makes new timers fire on time in a hidden tab, where a browser runs them once a second or once a minute. A worker's
 * timers and messages are not slowed down, so its pulse fires the timers that are due. The page's own functions are
 * wrapped, because the connection, the time limits and their libraries all call those. Returns a clean-up function.
 */
export function keepTime(): () => void {
  if (users++ === 0) uninstall = install();
  return () => {
    if (--users === 0) uninstall();
  };
}

function install(): () => void {
  const timers = new Map<number | undefined, Timer>();
  const page: Pick<Window, "setTimeout" | "setInterval" | "clearTimeout" | "clearInterval"> = window;
  const { setTimeout, setInterval, clearTimeout, clearInterval } = page;
  const clear = (id: number | undefined): void => {
    timers.delete(id);
    clearTimeout(id);
  };
  // Each timer is also a real one, so it outlasts the clean-up.
  const wrap =
    (set: Window["setTimeout"], repeats: boolean) =>
    (run: (...values: unknown[]) => void, ms = 0, ...values: unknown[]): number => {
      const timer: Timer = {
        dueAt: performance.now() + ms,
        fire() {
          if (repeats) timer.dueAt = performance.now() + ms;
          else clear(id);
          run(...values);
        },
      };
      const id = set(timer.fire, ms);
      timers.set(id, timer);
      return id;
    };
  Object.assign(page, {
    setTimeout: wrap(setTimeout, false),
    setInterval: wrap(setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
  });

  const worker = new Worker(new URL("./pulse-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = () => {
    if (!document.hidden) return;
    const now = performance.now();
    for (const timer of timers.values()) if (timer.dueAt < now) timer.fire();
  };
  // Chromium neither freezes nor discards a tab that holds a lock. Plain HTTP has no locks.
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  if ("locks" in navigator)
    navigator.locks.request("zmeika.live", { mode: "shared" }, () => held).catch(release);

  return () => {
    release();
    worker.terminate();
    Object.assign(page, { setTimeout, setInterval, clearTimeout, clearInterval });
  };
}
