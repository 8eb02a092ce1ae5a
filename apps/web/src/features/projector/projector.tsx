import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SettingsButtons } from "../../app/settings.tsx";
import { useTitle } from "../../app/use-title.ts";
import { keepTextFitted } from "./fit-text.ts";
import "./projector.css";

const IDLE_MS = 3000;

interface Props {
  readonly title: string;
  readonly news: string;
  /** These buttons stand beside the settings. */
  readonly tools: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** This is the frame of every screen that an audience reads from the back of a room. */
export function Projector({ title, news, tools, children }: Props): VNode {
  const main = useRef<HTMLElement>(null);
  const isIdle = useSignal(false);
  useTitle(title);
  useLayoutEffect(keepAwake, []);
  useLayoutEffect(() => followIdleness((idle) => (isIdle.value = idle)), [isIdle]);
  useLayoutEffect(() => (main.current ? keepTextFitted(main.current) : undefined), []);
  return (
    <main ref={main} class="screen big-screen" tabIndex={-1} data-idle={isIdle}>
      <h1 data-fit>{title}</h1>
      <p class="news" role="timer" data-fit>
        {news}
      </p>
      {children}
      <div class="tools">
        <SettingsButtons forWatching />
        {tools}
      </div>
    </main>
  );
}

/** An Interlude covers the field while there is no game to show. */
export function Interlude({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="interlude glass" data-fit>
      {children}
    </div>
  );
}

/** Reports whether the mouse and the keys have been left alone. It returns a clean-up function. */
function followIdleness(report: (isIdle: boolean) => void): () => void {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wake = (): void => {
    clearTimeout(timer);
    report(false);
    timer = setTimeout(() => report(true), IDLE_MS);
  };
  for (const type of ["pointermove", "pointerdown", "keydown"])
    addEventListener(type, wake, { signal: listening.signal });
  wake();
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}

/**
 * Keeps the screen on, and returns a clean-up function. Only a secure page may do so, and the browser releases the lock
 * whenever the page is hidden.
 */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const ask = (): void => {
    if ("wakeLock" in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => null);
  };
  document.addEventListener("visibilitychange", ask);
  ask();
  return () => {
    document.removeEventListener("visibilitychange", ask);
    void lock.then((held) => held?.release());
  };
}
