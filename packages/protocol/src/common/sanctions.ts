import { Refusal } from "./refusal.ts";

const WORDS = {
  ban: "You are banned from this server",
  mute: "You are muted",
  rename: "Your name is fixed by the operator",
} as const;
type Sanction = keyof typeof WORDS;

export const CHAT_IS_OFF = "Chat is switched off on this server.";
/** The `request` of a refusal that comes just before an operator's removal, and says why. */
export const PARTING = "stay";

export function sanctionRefusal(kind: Sanction, untilMs: number): Refusal {
  const minute = new Date(Math.ceil(untilMs / 60_000) * 60_000).toISOString().slice(0, 16);
  return new Refusal("forbidden", `${WORDS[kind]} until ${minute.replace("T", " ")} UTC.`);
}

/** The SDK passes on only a status and a message, so a client that translates reads the time from that. */
export function sanctionIn(message: string): { readonly kind: Sanction; readonly until: Date } | null {
  const [, words, day, time] = /^(.*) until ([\d-]{10}) (\d\d:\d\d) UTC\.$/.exec(message) ?? [];
  const kind = (Object.keys(WORDS) as Sanction[]).find((each) => WORDS[each] === words);
  const until = new Date(`${day ?? ""}T${time ?? ""}Z`);
  return kind && !Number.isNaN(until.getTime()) ? { kind, until } : null;
}
