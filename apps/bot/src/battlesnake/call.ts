import { type Fault, textOf, TOO_LATE } from "../drivers/driver.ts";
import { within } from "../drivers/within.ts";

const MAX_REPLY_BYTES = 64 * 1024;

type Reply = { readonly text: string } | Fault;

/** One request to a Battlesnake server: a POST if it has a body. It never rejects. */
export async function call(base: string, path: string, limitMs: number, body?: object): Promise<Reply> {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${path}`;
  const controller = new AbortController();
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const exchange = fetch(url, { ...post, redirect: "manual", signal: controller.signal })
    .then(read)
    .catch((error: unknown) => ({ fault: `the request failed (${reasonOf(error)})`, stalled: true }));
  const reply = (await within(limitMs, exchange)) ?? TOO_LATE;
  if ("fault" in reply) controller.abort();
  return reply;
}

async function read({ ok, status, body }: Response): Promise<Reply> {
  if (!ok) return { fault: `it answered with HTTP ${status}` };
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) return { fault: `its reply was over ${MAX_REPLY_BYTES / 1024} KiB` };
    chunks.push(chunk);
  }
  return { text: Buffer.concat(chunks).toString() };
}

/** `fetch` itself says only "fetch failed". */
function reasonOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  return textOf(cause instanceof Error && "code" in cause ? cause.code : cause);
}
