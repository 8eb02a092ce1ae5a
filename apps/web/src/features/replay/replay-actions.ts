import { NotesError, Refusal } from "@zmeika/client";
import { ReplayError } from "@zmeika/rules";
import type { Navigation } from "../../app/navigation.ts";
import { type Notice, noticeOf } from "../../app/notice.ts";
import type { en } from "../../text/en.ts";
import { t } from "../../text/translate.ts";
import { download, type ReadReplay } from "./replay-file.ts";
import type { Viewer } from "./viewer.ts";

/** An update of the server removes the files of this page's build, so they can no longer be loaded. */
class Outdated extends Error {}

export function outdated(): never {
  throw new Outdated();
}

export async function loadViewer(read: ReadReplay): Promise<Viewer> {
  const [file, loaded] = await Promise.all([
    read(),
    import("./viewer.ts").catch(outdated),
    import("./replay-screen.tsx").catch(outdated),
  ]);
  return new loaded.Viewer(file);
}

/** Leaves the room and shows the replay, once the replay has loaded without an error. */
export function openReplay(navigation: Navigation, read: ReadReplay): void {
  navigation.attempts.run(async (signal) => {
    const viewer = await loadViewer(read);
    if (!signal.aborted) navigation.showReplay(viewer);
  }, replayNoticeOf);
}

/** Shows the replay over the present screen, so that the player stays in their game. */
export function watchReplay(navigation: Navigation, read: ReadReplay): void {
  navigation.attempts.run(async (signal) => {
    const viewer = await loadViewer(read);
    const { showReplay } = await import("./replay-screen.tsx");
    if (!signal.aborted)
      showReplay(viewer, navigation, (error) => navigation.attempts.tell(replayNoticeOf(error)));
  }, replayNoticeOf);
}

export function saveReplay({ attempts }: Navigation, read: ReadReplay): void {
  attempts.run(async () => download(await read()), replayNoticeOf);
}

export function replayNoticeOf(error: unknown): Notice {
  const refused = (kind: keyof typeof en.replay.refused): Notice => ({
    text: () => t(`replay.refused.${kind}`),
  });
  if (error instanceof ReplayError) return refused(error.kind);
  if (error instanceof NotesError) return refused("notes");
  if (error instanceof Outdated) return refused("outdated");
  if (error instanceof DOMException) return refused("unreadable");
  return error instanceof Refusal ? noticeOf(error) : refused("unanswered");
}
