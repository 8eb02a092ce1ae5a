import type { ActRequest, Overview } from "@zmeika/client";
import { t } from "./text.ts";

const ANSWER_MS = 10_000;
const CONFLICT = 409;

/** The browser adds the monitor's password. It rejects with words for the operator. */
async function ask<Value>(method: string, path: string, body?: object): Promise<Value> {
  const response = await fetch(`${location.origin}/monitor/moderation/api${path}`, {
    method,
    body: body && JSON.stringify(body),
    headers: { "content-type": "application/json" },
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch(() => {
    throw new Error(t("notice.unreachable"));
  });
  if (response.ok) return (await response.json()) as Value;
  const { error = response.statusText } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(response.status === CONFLICT ? t("notice.taken") : t("notice.invalid", { detail: error }));
}

export const operatorApi = {
  overview: (search: string): Promise<Overview> => ask("GET", `?search=${encodeURIComponent(search)}`),
  act: (act: ActRequest): Promise<unknown> => ask("POST", "/acts", act),
  lift: (id: string): Promise<unknown> => ask("DELETE", `/acts/${id}`),
  removeMap: (id: string): Promise<unknown> => ask("DELETE", `/maps/${id}`),
  removeTournament: (id: string): Promise<unknown> => ask("DELETE", `/tournaments/${id}`),
  closeReport: (id: string): Promise<unknown> => ask("DELETE", `/reports/${id}`),
};

export function noticeOfFailure(error: unknown): { text: () => string } {
  return { text: () => (error as Error).message };
}
