import { signal } from "@preact/signals";
import { CLASS_POLL_MS, type ClassView, Refusal } from "@zmeika/client";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";

export interface FollowedClass {
  /** The last view stays while the server does not answer. */
  readonly view: ClassView | undefined;
  readonly error: unknown;
  readonly reload: () => void;
  /** Shows the reply to a change. */
  readonly show: (view: ClassView) => void;
}

/** A class's pages begin with the view that the previous page had, so that a link shows no empty screen. */
let latest: { readonly key: string; readonly view: ClassView } | undefined;

/** Follows a class for as long as the component is shown and the tab is in sight. */
export function useClass(id: string): FollowedClass {
  const { server, key } = useOwnPlayer();
  const { state, reload, show } = useMemo(() => {
    const known = latest?.key === key && latest.view.id === id ? latest.view : undefined;
    const state = signal<{ view?: ClassView | undefined; error?: unknown }>({ view: known });
    let isAsking = false;
    const show = (view: ClassView): void => {
      latest = { key, view };
      state.value = { view };
    };
    const ask = async (): Promise<void> => {
      const before = state.peek();
      isAsking = true;
      try {
        const view = await server.classes.get(id);
        // The reply to a change that came meanwhile is newer.
        if (state.peek() === before) show(view);
      } catch (error) {
        state.value = { view: isGone(error) ? undefined : state.peek().view, error };
      }
      isAsking = false;
    };
    return { state, show, reload: () => void (isAsking || ask()) };
  }, [server, key, id]);

  useLayoutEffect(() => {
    const poll = (): void => {
      if (!document.hidden && !isGone(state.peek().error)) reload();
    };
    const timer = setInterval(poll, CLASS_POLL_MS);
    document.addEventListener("visibilitychange", poll);
    reload();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [state, reload]);
  return { view: state.value.view, error: state.value.error, reload, show };
}

function isGone(error: unknown): boolean {
  return error instanceof Refusal && error.why === "classGone";
}
