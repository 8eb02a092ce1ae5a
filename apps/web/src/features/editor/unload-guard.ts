import { effect } from "@preact/signals";
import type { Drafts } from "./drafts.ts";

/** Makes the browser ask before it closes or reloads the page, for as long as a draft is unsaved. */
export function guardUnload(drafts: Drafts): void {
  const ask = (event: Event): void => event.preventDefault();
  effect(() => {
    if (drafts.unsaved.length === 0) return undefined;
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  });
}
