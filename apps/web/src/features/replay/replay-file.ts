import { MAX_NOTES_BYTES, NotesError, notesBeside } from "@zmeika/client";
import { checkReplaySize } from "@zmeika/rules";

/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_LIFE_MS = 60_000;

export interface ReplayFile {
  readonly name: string;
  readonly text: string;
  /** The text of its bots' notes. */
  readonly notes?: string | undefined;
}

/** Of files that were chosen together: the first replay, with the notes that are named after it or are the only ones. */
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

export function download({ name, text }: ReplayFile): void {
  const link = document.createElement("a");
  // With a type that it knows, a browser may add that type's extension.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
