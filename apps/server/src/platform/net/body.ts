import type { Response } from "express";

/** Holds a finished reply. A query makes one on the database's thread, so the thread that ticks only sends bytes. */
export interface Body {
  readonly type: "json" | "csv";
  readonly bytes: Uint8Array;
  /** If this is set, the browser saves the reply as a file with this name. */
  readonly file?: string | undefined;
}

export function textBody(type: Body["type"], text: string, file?: string): Body {
  return { type, bytes: new TextEncoder().encode(text), file };
}

export function jsonBody(value: unknown, file?: string): Body {
  return textBody("json", JSON.stringify(value), file);
}

/** Express's own `send` is not used, because it would hash the whole body. */
export function sendBody(response: Response, { type, bytes, file }: Body): void {
  if (file !== undefined) response.attachment(file);
  response.type(type).set("Content-Length", String(bytes.length)).end(bytes);
}
