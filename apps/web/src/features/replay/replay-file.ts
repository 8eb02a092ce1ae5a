import type { Level } from "@zmeika/brains";
import { MAX_NOTES_BYTES, NotesError, notesBeside } from "@zmeika/client";
import { checkReplaySize } from "@zmeika/rules";

/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_LIFE_MS = 60_000;

export interface ReplayFile {
  readonly name: string;
  readonly text: string;
  /** This is the text of the bots' notes. */
  readonly notes?: string | undefined;
  /** If they are known, these are the viewer's seat in the match and the level of its bots. */
  readonly ownSeat?: number | undefined;
  readonly level?: Level | undefined;
}

export type ReadReplay = () => Promise<ReplayFile>;

/** Reads the first replay among the chosen files, with the notes of the same name or the only notes chosen. */
export async function readReplay(files: readonly [File, ...File[]]): Promise<ReplayFile> {
  const allNotes = files.filter(({ name }) => /\.notes\b.*\.json$/i.test(name));
  const file = files.find((each) => !allNotes.includes(each));
  if (!file) throw new NotesError("Notes need their replay.");
  const notes =
    files.length === 2 ? allNotes[0] : allNotes.find(({ name }) => name === notesBeside(file.name));
  checkReplaySize(file.size);
  if (notes && notes.size > MAX_NOTES_BYTES) throw new NotesError("The notes are too large.");
  return { name: file.name, text: await file.text(), notes: await notes?.text() };
}

export function download({ name, text }: { name: string; text: BlobPart }): void {
  const link = document.createElement("a");
  // A browser may add a file extension if it knows the type, so the type is generic.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
