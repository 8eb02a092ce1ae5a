import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";

/**
 * Reads at most one byte more than `limit`, so the caller can see that a file is too long. A pipe has no size to check.
 */
export function readBounded(file: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: limit }));
}

/** Returns the operating system's description of an error, such as "permission denied". */
export function systemReason(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}
