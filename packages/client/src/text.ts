import { type RatedPlayer, Refusal, type StoredMatch, type Why } from "@zmeika/protocol";
import type { EndReason } from "@zmeika/rules";
import type { Outage } from "./connection/keep-trying.ts";
import type { Pause } from "./connection/paused-play.ts";
import type { CommonSession, Connection } from "./connection/room-session.ts";

/** A program's own sentences for some causes of a refusal, such as sentences that name its flags or keys. */
export type RefusalWording = Partial<Record<Why, string | ((refusal: Refusal) => string)>>;

const ENDINGS: Readonly<Record<Connection, string | null>> = {
  connected: null,
  reconnecting: null,
  left: "You have left the game.",
  lost: "The connection was down for too long, so the seat was lost.",
  gone: "The game ended while the connection was down. The server may have been restarted.",
  removed: "The server's operator removed this player from the game.",
  shutdown: "The server has stopped.",
  fault: "The game ended because of an error on the server.",
  replaced: "The same player has joined from somewhere else, and has taken over the seat.",
  idle: "The server closed the game, because nothing happened in it for too long.",
  flood: "The server closed the connection, because too many messages were sent.",
  closed: "The server's operator closed the game.",
};

const OUTAGES: Readonly<Record<Outage, string>> = {
  restarting: "The server is restarting. The saved game goes on when the server is back.",
  restoring: "The server is restoring the game.",
  silent: "The server does not answer. Trying to reconnect.",
};

/** Describes any error in English. A refusal is worded by its cause, from `wording` if the cause is listed there. */
export function failureText(error: unknown, wording: RefusalWording = {}): string {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const own = wording[error.why] ?? error.sentence;
  return typeof own === "string" ? own : own(error);
}

/** Says in English why a session has ended. It returns null if the session is still open. */
export function endingText({ connection, parting }: CommonSession): string | null {
  return ENDINGS[connection] && (parting?.sentence ?? ENDINGS[connection]);
}

export function outageText(outage: Outage): string {
  return OUTAGES[outage];
}

export function pauseText({ waitingFor, seconds }: Pause): string {
  const names = waitingFor.map(({ name }) => name).join(", ");
  return names === ""
    ? `Play goes on in ${seconds} s.`
    : `The game is paused. It waits up to ${seconds} s for ${names}.`;
}

/** Returns a text such as `1 game` or `2 games`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Formats seconds as m:ss, rounded up. */
export function clockText(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** A provisional rating ends in a question mark. */
export function ratingText({ rating, provisional }: Pick<RatedPlayer, "rating" | "provisional">): string {
  return `${rating}${provisional ? "?" : ""}`;
}

export function changeText(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** Returns a text such as `1599? (+99)`, or null if the match did not change this player's rating. */
export function ownRatingText(match: StoredMatch | null): string | null {
  const { rating = null, change = null, provisional = false } = match?.standings.find(({ own }) => own) ?? {};
  return rating === null || change === null
    ? null
    : `${ratingText({ rating, provisional })} (${changeText(change)})`;
}

/** Says in English why a run of classic Snake ended. */
export function runEndText(reason: EndReason): string {
  if (reason === "crashed") return "The snake crashed.";
  if (reason === "filled") return "The snake filled the whole field!";
  return reason === "starved"
    ? "The snake went too long without an apple."
    : "The player left, or was away too long.";
}
