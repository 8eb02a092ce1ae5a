import type { Daily } from "@zmeika/protocol";

const SQUARES = 5;

export interface Shared extends Pick<Daily, "date" | "par"> {
  readonly score: number;
  readonly streak?: number | undefined;
  readonly rank?: number | undefined;
  readonly link?: string | undefined;
}

/**
 * Returns a line such as `Zmeika 2027-01-02 🍎 23/31 🟩🟩🟩⬜⬜ 🏅3 🔥5`. It has no words, so it suits a chat in any
 * language. The squares fill up towards the par, and a star means that the par is beaten.
 */
export function shareLine({ date, score, par, rank, streak = 0, link }: Shared): string {
  const filled = Math.min(SQUARES, Math.floor((SQUARES * score) / par));
  const bar = "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled) + (score > par ? "⭐" : "");
  const parts = [
    `Zmeika ${date} 🍎 ${score}/${par}`,
    bar,
    rank && `🏅${rank}`,
    streak > 1 && `🔥${streak}`,
    link,
  ];
  return parts.filter(Boolean).join(" ");
}

/** Returns the line for the asker's best run of a day, if they have one. A streak belongs only to the present day. */
export function bestRunLine({ date, par, own, streak, secondsLeft }: Daily, link?: string): string | null {
  if (!own) return null;
  return shareLine({
    date,
    par,
    link,
    score: own.score,
    rank: own.rank,
    streak: secondsLeft > 0 ? streak : 0,
  });
}
