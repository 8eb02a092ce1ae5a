import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { bookmark } from "./bookmarks.ts";

/** Works like `useSignal`, but after Back the value is as the reader left it. The name is unique in its page. */
export function useKept<Value>(name: string, first: Value): Signal<Value> {
  const state = useSignal((bookmark().kept[name] ?? first) as Value);
  useLayoutEffect(() => {
    bookmark().kept[name] = state.value;
  }, [name, state.value]);
  return state;
}
