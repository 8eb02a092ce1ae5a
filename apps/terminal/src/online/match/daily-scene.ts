import { bestRunLine, type Daily } from "@zmeika/client";
import { type Size, styled } from "../../draw/lines.ts";
import { hints, type Page } from "../../draw/page.ts";
import { commandOf, directionOf, type Key } from "../../keys.ts";
import type { Scene } from "../../screen.ts";
import { noticeFor, type Shell } from "../shell.ts";
import { courseText, drawDaily } from "./daily-page.ts";

const DAY_MS = 86_400_000;

/** A DailyScene shows one day's table, and starts runs. A run returns to it. */
export class DailyScene implements Scene {
  readonly #shell: Shell;
  /** Without a date, it is whichever day the server calls today. */
  #date: string | undefined;
  #day: Daily | null = null;
  #showsBots = false;
  #isStale = true;
  #requests = 0;
  /** At this `Date.now()`, the next day takes the place of the one that is shown. */
  #endsAt = Infinity;

  constructor(shell: Shell, date?: string) {
    this.#shell = shell;
    this.#date = date;
  }

  play(): void {
    const shell = this.#shell;
    shell.enter(async () => {
      const session = await shell.server.create("match", { ...shell.identity, daily: this.#date ?? true });
      // The session is shown before the next frame, so the table is read when the player comes back.
      this.#isStale = true;
      return session;
    });
  }

  page(size: Size): Page {
    if (this.#isStale || Date.now() > this.#endsAt) this.#load(this.#date);
    const day = this.#day;
    if (!day)
      return { main: [styled("Daily challenge", "bold", "green")], footer: hints("esc back", "q quit") };
    const isPast = day.secondsLeft === 0;
    const share = bestRunLine(day, dailyLink(this.#shell));
    return {
      main: drawDaily({ day, showsBots: this.#showsBots, news: courseText(day), share }, size),
      footer: hints(
        isPast ? "enter practise" : "enter play",
        day.hasTable && (this.#showsBots ? "b people" : "b bots"),
        "left earlier",
        isPast && "right later",
        "esc back",
        "q quit",
      ),
    };
  }

  press(key: Key): void {
    const command = commandOf(key);
    const direction = directionOf(key);
    const day = this.#day;
    if (key === "ESCAPE") this.#shell.stayAt(null);
    else if (command === "ENTER") this.play();
    else if (command === "b") this.#showsBots = !this.#showsBots;
    else if (day && direction === "left") this.#load(dayAfter(day.date, -1));
    else if (day?.secondsLeft === 0 && direction === "right") this.#load(dayAfter(day.date, 1));
  }

  #load(date: string | undefined): void {
    const request = ++this.#requests;
    this.#isStale = false;
    this.#endsAt = Infinity;
    this.#shell.server.daily.day(date).then(
      (day) => {
        if (request !== this.#requests) return;
        this.#day = day;
        if (day.secondsLeft > 0) this.#endsAt = Date.now() + 1000 * day.secondsLeft;
        this.#date = day.secondsLeft > 0 ? undefined : day.date;
      },
      (error: unknown) => this.#shell.tell(noticeFor(error)),
    );
  }
}

export function dailyLink({ server }: Shell): string {
  return `${server.origin}/#/daily`;
}

function dayAfter(date: string, days: number): string | undefined {
  const ms = Date.parse(date) + days * DAY_MS;
  return Number.isNaN(ms) ? undefined : new Date(ms).toISOString().slice(0, 10);
}
