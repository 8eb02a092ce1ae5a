import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { bookmark } from "./bookmarks.ts";

export interface Loaded<Value> {
  /** The value is undefined until it has loaded. */
  readonly value: Value | undefined;
  readonly error: unknown;
  /** Asks again, and shows the old value meanwhile. */
  readonly reload: () => void;
}

/** Loads a value, and loads it again whenever `inputs` change. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const state = useMemo(
    () => signal<{ value?: Value; error?: unknown; round: number }>({ round: 0 }),
    inputs,
  );
  const { value, error, round } = state.value;
  useLayoutEffect(() => {
    const wanted = new AbortController();
    const settle = (news: object): void => {
      if (!wanted.signal.aborted) state.value = { ...state.value, ...news };
    };
    load(wanted.signal).then(
      (answer) => settle({ value: answer, error: undefined }),
      (problem: unknown) => settle({ error: problem }),
    );
    return () => wanted.abort();
  }, [state, round]);
  return { value, error, reload: () => (state.value = { ...state.value, round: state.value.round + 1 }) };
}

export interface Paged<Page> extends Omit<Loaded<Page>, "value"> {
  readonly pages: readonly Page[] | undefined;
  /** This is null on the last page. */
  readonly more: (() => void) | null;
}

/** Works like `useLoaded`, for a list that comes in pages. After Back it is as long as the reader left it. */
export function usePaged<Page extends { readonly next: string | null }>(
  load: (next: string | undefined) => Promise<Page>,
  inputs: readonly unknown[],
): Paged<Page> {
  const held = useMemo(() => ({ pages: [] as readonly Page[] }), inputs);
  const {
    value: pages,
    error,
    reload,
  } = useLoaded(
    async (signal) => {
      const { kept } = bookmark();
      do {
        const page = await load(held.pages.at(-1)?.next ?? undefined);
        if (signal.aborted) return held.pages;
        held.pages = [...held.pages, page];
      } while (held.pages.length < Number(kept.pages ?? 1) && held.pages.at(-1)?.next);
      kept.pages = held.pages.length;
      return held.pages;
    },
    [held],
  );
  return { pages, error, reload, more: pages?.at(-1)?.next ? reload : null };
}
