import { type ActReply, type ActRequest, type Overview, Refusal } from "@zmeika/client";

const ANSWER_MS = 10_000;

/** The browser adds the monitor's password. A failed request rejects with the server's refusal. */
async function ask<Value>(method: string, path: string, body?: object): Promise<Value> {
  const response = await fetch(`${location.origin}/monitor/moderation/api${path}`, {
    method,
    body: body && JSON.stringify(body),
    headers: { "content-type": "application/json" },
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  if (response.ok) return (await response.json()) as Value;
  const { why = "unknown", params = {} } = (await response.json().catch(() => ({}))) as Partial<Refusal>;
  throw new Refusal({ reason: "invalid", why, params, message: response.statusText });
}

export const operatorApi = {
  overview: (search: string): Promise<Overview> => ask("GET", `?search=${encodeURIComponent(search)}`),
  act: (act: ActRequest): Promise<ActReply> => ask("POST", "/acts", act),
  lift: (id: string): Promise<unknown> => ask("DELETE", `/acts/${id}`),
  removeMap: (id: string): Promise<unknown> => ask("DELETE", `/maps/${id}`),
  removeTournament: (id: string): Promise<unknown> => ask("DELETE", `/tournaments/${id}`),
  removeClass: (id: string): Promise<unknown> => ask("DELETE", `/classes/${id}`),
  closeReport: (id: string): Promise<unknown> => ask("DELETE", `/reports/${id}`),
};
