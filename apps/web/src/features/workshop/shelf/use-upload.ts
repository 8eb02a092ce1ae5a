import { type Signal, useSignal } from "@preact/signals";
import { MAX_CODE_BYTES, MOST_SAVED_BOTS } from "@zmeika/client";
import { useCallback, useLayoutEffect } from "preact/hooks";
import type { Notice } from "../../../app/notice.ts";
import { isolated } from "../../../text/format.ts";
import { readBotFile } from "./bot-file.ts";

import type { Shelf } from "./shelf.ts";
import { t } from "./text.ts";

const MOST_PROBLEMS_SHOWN = 3;

interface Upload {
  readonly problems: Signal<readonly Notice[]>;
  readonly upload: (files: readonly File[]) => void;
}

/** Makes a new bot of each file that is chosen, or dropped anywhere on the page. */
export function useUpload(shelf: Shelf): Upload {
  const problems = useSignal<readonly Notice[]>([]);
  const upload = useCallback(
    (files: readonly File[]) => void addFiles(shelf, files).then((found) => (problems.value = found)),
    [shelf, problems],
  );
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page for the file, or the editor would paste it into the open bot.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") upload(Array.from(event.dataTransfer.files));
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [upload]);
  return { problems, upload };
}

async function addFiles(shelf: Shelf, files: readonly File[]): Promise<Notice[]> {
  const problems: Notice[] = [];
  for (const file of files) {
    if (shelf.bots.value.length >= MOST_SAVED_BOTS)
      return [{ text: () => t("full", { most: MOST_SAVED_BOTS }) }];
    const bot = await readBotFile(file);
    if (typeof bot !== "string") shelf.add(bot);
    else
      problems.push({
        text: () => t(`file.${bot}`, { name: isolated(file.name), most: MAX_CODE_BYTES / 1024 }),
      });
  }
  return problems.slice(0, MOST_PROBLEMS_SHOWN);
}
