import { useLayoutEffect } from "preact/hooks";
import { Drafts } from "./drafts.ts";
import { DRAFT_PREFIX } from "./stored-drafts.ts";
import { guardUnload } from "./unload-guard.ts";

/** The drafts outlast the editor's screen, so that a try loses nothing even if the browser stores nothing. */
let shared: Drafts | undefined;

/** Returns the drafts, and follows what other tabs do to them. */
export function useDrafts(): Drafts {
  if (!shared) guardUnload((shared = new Drafts()));
  const drafts = shared;
  useLayoutEffect(() => {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key?.startsWith(DRAFT_PREFIX)) drafts.refresh();
    };
    drafts.refresh();
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, [drafts]);
  return drafts;
}
