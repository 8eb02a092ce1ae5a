import { effect, signal } from "@preact/signals";
import { leaveWarning, type Navigation } from "./navigation.ts";
import { overlay } from "./overlay.ts";
import { LOBBY, type Route } from "./route.ts";

/** A script's name holds a hash of its content, and this one names all the others. */
const MAIN_SCRIPT = /assets\/index-[\w-]+\.js/;
/** Storing the page for use without a connection waits this long, so that it does not delay a first match. */
const STORING_DELAY_MS = 3000;

/** This counts how often the server has come back, which it may have done with a new version. */
export const serverReturns = signal(0);

/**
 * Stores the page for use without a connection, and reloads it when the server has a new version and the player would
 * lose nothing. Returns a clean-up function.
 */
export function followUpdates(navigation: Navigation): () => void {
  const own = MAIN_SCRIPT.exec(document.head.innerHTML)?.[0];
  if (own === undefined) return () => undefined;
  /** An update was noticed on this route, where the player may be in the middle of something. */
  const outdated = signal<{ on: Route | null } | null>(null);
  const check = async (isUrgent: boolean): Promise<void> => {
    const page = await fetch("./", { cache: "no-cache" }).then(
      (response) => response.text(),
      () => "",
    );
    const [newest = own] = MAIN_SCRIPT.exec(page) ?? [];
    if (newest === own) return;
    const route = navigation.route.peek();
    const isIdle = route === LOBBY && !document.querySelector("dialog[open], input:focus");
    outdated.value = { on: isUrgent || isIdle ? null : route };
  };
  const isPlaying = (): boolean =>
    Boolean(navigation.room.value ?? overlay.value) || navigation.attempts.busy.value;

  const listening = new AbortController();
  const options = { signal: listening.signal };
  // The files of an old version are gone from the server.
  addEventListener("vite:preloadError", () => void check(true), options);
  document.addEventListener("visibilitychange", () => void (document.hidden || check(false)), options);
  const teardowns = [
    () => listening.abort(),
    effect(() => void (serverReturns.value > 0 && check(false))),
    effect(() => {
      const mayLeave = !isPlaying() && !navigation.viewer.value && !leaveWarning.value;
      if (outdated.value && outdated.value.on !== navigation.route.value && mayLeave) location.reload();
    }),
  ];
  // Browsers allow a service worker only on HTTPS and on this computer.
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.addEventListener("controllerchange", () => void check(false), options);
    addEventListener("appinstalled", () => void store(true), options);
    let isStored = false;
    const storeOnce = (): void => {
      if (!isStored) void store(matchMedia("(display-mode: standalone)").matches);
      isStored = true;
    };
    teardowns.push(
      effect(() => {
        const timer = isPlaying() ? undefined : setTimeout(storeOnce, STORING_DELAY_MS);
        return () => clearTimeout(timer);
      }),
    );
  }
  return () => teardowns.forEach((teardown) => teardown());
}

async function store(withPython: boolean): Promise<void> {
  // A private window may refuse, and the page then needs its connection as before.
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  if (withPython) (registration?.installing ?? registration?.active)?.postMessage("python");
}
