import { existsSync } from "node:fs";
import { MAX_NOTES_BYTES, notesBeside, plainText } from "@zmeika/client";
import { checkReplaySize, MAX_REPLAY_BYTES } from "@zmeika/rules";
import { readBounded, systemReason } from "./files.ts";

const DOWNLOAD_MS = 30_000;

export interface SavedMatch {
  readonly replay: string;
  /** This is null if the replay has no notes file. */
  readonly notes: string | null;
}

/** Reads a replay and its notes from a file or a URL. */
export async function readSavedMatch(source: string): Promise<SavedMatch> {
  const [replay, notes] = await (/^https?:\/\//i.test(source) ? fromWeb(source) : fromDisk(source));
  checkReplaySize(replay.length);
  if (notes && notes.length > MAX_NOTES_BYTES)
    throw new Error("The notes beside this replay are over 32 MiB.");
  return { replay: new TextDecoder().decode(replay), notes: notes && new TextDecoder().decode(notes) };
}

async function fromDisk(file: string): Promise<[Buffer, Buffer | null]> {
  try {
    const notes = notesBeside(file);
    return [
      await readBounded(file, MAX_REPLAY_BYTES),
      existsSync(notes) ? await readBounded(notes, MAX_NOTES_BYTES) : null,
    ];
  } catch (error) {
    const reason = systemReason(error);
    throw reason === undefined ? error : new Error(`This file cannot be read: ${reason}.`);
  }
}

async function fromWeb(address: string): Promise<[Buffer, Buffer | null]> {
  const url = URL.parse(address);
  if (!url || url.username || url.password)
    throw new Error("That is not a valid URL. A replay's URL must not contain a user name or a password.");
  const replay = await download(url, MAX_REPLAY_BYTES);
  if (!/\.zmeika$/i.test(url.pathname)) return [replay, null];
  const notes = await download(new URL(notesBeside(url.pathname) + url.search, url), MAX_NOTES_BYTES).catch(
    () => null,
  );
  // Some web servers answer with an HTML page when a file is missing.
  return [replay, notes?.subarray(0, 16).includes("{") ? notes : null];
}

/** Stops downloading just after `limit` bytes. */
async function download(url: URL, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!ok) {
      await body?.cancel();
      throw new Error(`HTTP ${status}`);
    }
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      if ((size += chunk.length) > limit) break;
    }
  } catch (cause) {
    const { message } = ((cause as Error).cause ?? cause) as Error;
    throw new Error(plainText(`${url.host} did not send the replay: ${message}`), { cause });
  }
  return Buffer.concat(chunks);
}
