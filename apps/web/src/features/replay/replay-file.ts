import { checkReplaySize } from "@zmeika/rules";

/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_LIFE_MS = 60_000;

export interface ReplayFile {
  readonly name: string;
  readonly text: string;
}

export async function readReplay(file: File): Promise<ReplayFile> {
  checkReplaySize(file.size);
  return { name: file.name, text: await file.text() };
}

export function download({ name, text }: ReplayFile): void {
  const link = document.createElement("a");
  // With a type that it knows, a browser may add that type's extension.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
