import { type Fault, textOf, TOO_LATE } from "@zmeika/runner";

const MAX_REPLY_BYTES = 64 * 1024;
const CUT_OFF =
  "it closed the connection without an answer, probably after an exception; see that server's log";
const FAILURES: Readonly<Record<string, string>> = {
  UND_ERR_SOCKET: CUT_OFF,
  ECONNRESET: CUT_OFF,
  ECONNREFUSED: "no server is listening at that address",
  ENOTFOUND: "there is no such host",
};

export type Reply = { readonly text: string } | Fault;

export function endpointOf(base: string, path: string): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${path}`;
  return url;
}

/** Sends one request to a Battlesnake server, as a POST if there is a body. It follows redirects, and never rejects. */
export async function call(url: URL, signal: AbortSignal, body?: object): Promise<Reply> {
  // An idle connection blocks a single-threaded server. A server with TLS usually has more threads, and a new TLS
  // connection is slow.
  const headers = url.protocol === "http:" ? { connection: "close" } : undefined;
  const post = body && {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    return await read(await fetch(url, { headers, ...post, signal }));
  } catch (error) {
    return signal.aborted ? TOO_LATE : { fault: reasonOf(error) };
  }
}

export function objectIn(text: string): object | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

async function read({ ok, status, redirected, body }: Response): Promise<Reply> {
  if (!ok) {
    await body?.cancel();
    return { fault: `it answered with HTTP ${status}${redirected ? " after a redirect" : ""}` };
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) return { fault: `its reply was over ${MAX_REPLY_BYTES / 1024} KiB` };
    chunks.push(chunk);
  }
  return { text: new TextDecoder().decode(Buffer.concat(chunks)) };
}

/** Finds the real cause of an error, because `fetch` itself says only "fetch failed". */
function reasonOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const code = cause instanceof Error && "code" in cause ? textOf(cause.code) : "";
  return FAILURES[code] ?? `the request failed: ${cause instanceof Error ? cause.message : textOf(cause)}`;
}
