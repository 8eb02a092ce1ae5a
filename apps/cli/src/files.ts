import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";

/** Stops one byte past `limit`, so that a file that is too long shows. Measuring would not do: a pipe has no size. */
export function readBounded(file: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: limit }));
}

/** The system's words for an error of its own, such as "permission denied". */
export function systemReason(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}
