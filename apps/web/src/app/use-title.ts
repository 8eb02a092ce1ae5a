import { signal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../text/translate.ts";

const shown = signal("");

/** Names the screen in the tab's title, by which the browser's history tells pages apart. An empty name claims nothing. */
export function useTitle(name = ""): void {
  useLayoutEffect(() => {
    if (!name) return undefined;
    shown.value = name;
    return () => {
      if (shown.peek() === name) shown.value = "";
    };
  }, [name]);
  useSignalEffect(() => {
    document.title = shown.value ? `${shown.value} · ${t("title")}` : t("title");
  });
}
