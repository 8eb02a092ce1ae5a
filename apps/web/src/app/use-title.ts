import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { hasTexts, t } from "../text/translate.ts";

const shown = signal("");

effect(() => {
  if (hasTexts.value) document.title = shown.value ? `${shown.value} · ${t("title")}` : t("title");
});

/** Names the screen in the tab's title, by which the browser's history tells pages apart. An empty name claims nothing. */
export function useTitle(name: string): void {
  useLayoutEffect(() => {
    if (!name) return undefined;
    shown.value = name;
    return () => {
      if (shown.peek() === name) shown.value = "";
    };
  }, [name]);
}
