import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

/** Unlike `fetch`, this sends any header that a test asks for. */
export async function ask(url: string, headers: Record<string, string> = {}, body?: string) {
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...headers },
    agent: false,
  };
  const [response] = await once(request(url, options).end(body), "response");
  return { status: response.statusCode as number, headers: response.headers, body: await text(response) };
}
