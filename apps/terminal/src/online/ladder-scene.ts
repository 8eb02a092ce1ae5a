import { type LadderPage, type LadderQuery, MAX_NAME_LENGTH, ratingText } from "@zmeika/client";
import { clip, untrusted, type Size, styled, wrap } from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";
import { commandOf, directionOf, type Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import { acknowledgement, confirmation, textPrompt } from "./dialogs.ts";
import { highlighted, rankingRow } from "./ranking-row.ts";
import { noticeFor, type Shell } from "./shell.ts";

/** These rows hold the title, the player's rating, a blank, the column headings, a notice and the footer. */
const OTHER_ROWS = 6;

export class LadderScene implements Scene {
  readonly #shell: Shell;
  #table: LadderQuery = { kind: "people", period: "all" };
  #loaded: LadderPage | null = null;
  #isLoading = false;
  #first = 0;
  #room = 1;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#load();
  }

  page({ columns, rows }: Size): Page {
    const { player } = this.#shell;
    const { kind, period } = this.#table;
    const players = this.#loaded?.players ?? [];
    this.#room = Math.max(1, rows - OTHER_ROWS);
    const list = players.slice(this.#first, this.#first + this.#room).map((each) => {
      const line = rankingRow(each.rank, each.name, ratingText(each), each.games, each.wins);
      return each.name === player.me?.named?.name ? highlighted(line) : line;
    });
    const empty = this.#isLoading ? "Loading..." : this.#loaded ? "Nobody has played a rated match yet." : "";
    const main = [
      styled(`Ladder: ${kind ?? ""}, ${period === "month" ? "this month" : "all time"}`, "bold", "green"),
      untrusted(player.summary ? `You: ${player.summary}` : "You are a guest. Claim a name to get a rating."),
      [],
      ...(list.length > 0
        ? [rankingRow("#", "Name", "Rating", "Games", "Wins"), ...list]
        : wrap(empty, columns)),
    ];
    return {
      main: main.map((line) => clip(line, columns)),
      footer: hints(
        kind === "people" ? "b bots" : "b people",
        period === "month" ? "m all time" : "m this month",
        player.summary ? "c recovery code" : "c claim a name",
        "esc back",
        "q quit",
      ),
    };
  }

  press(key: Key): void {
    const shell = this.#shell;
    const command = commandOf(key);
    const direction = directionOf(key);
    const { kind, period } = this.#table;
    if (key === "ESCAPE") shell.show();
    else if (direction === "up" || direction === "down") this.#scroll(direction === "up" ? -1 : 1);
    else if (command === "b") this.#switch({ period, kind: kind === "people" ? "bots" : "people" });
    else if (command === "m") this.#switch({ kind, period: period === "month" ? "all" : "month" });
    else if (command === "c") (shell.player.summary ? offerCode : askForName)(shell);
  }

  #scroll(rows: number): void {
    const last = (this.#loaded?.players.length ?? 0) - this.#room;
    this.#first = Math.max(0, Math.min(last, this.#first + rows));
    if (this.#first >= last && this.#loaded?.next && !this.#isLoading) this.#load();
  }

  #switch(table: LadderQuery): void {
    this.#table = table;
    this.#loaded = null;
    this.#first = 0;
    this.#load();
  }

  #load(): void {
    const table = this.#table;
    const before = this.#loaded;
    this.#isLoading = true;
    const settle = (page: LadderPage | null): void => {
      if (table !== this.#table) return;
      this.#isLoading = false;
      if (page) this.#loaded = { ...page, players: [...(before?.players ?? []), ...page.players] };
    };
    this.#shell.server.api
      .ladder({ ...table, next: before?.next ?? undefined })
      .then(settle, (error: unknown) => {
        settle(null);
        this.#shell.tell(noticeFor(error));
      });
  }
}

export function askForName(shell: Shell, onClaimed?: () => void): void {
  const claim = async (name: string): Promise<void> => {
    shell.player.me = await shell.server.account.claim(name);
    await showNewCode(shell, () => {
      shell.tell("The name is yours on this server.");
      onClaimed?.();
    });
  };
  const onText = (name: string): void =>
    void claim(name).catch((error: unknown) => shell.tell(noticeFor(error)));
  shell.ask(textPrompt("Name to claim:", MAX_NAME_LENGTH, onText, { draft: shell.identity.name }));
}

function offerCode(shell: Shell): void {
  const make = (): void => void showNewCode(shell);
  if (!shell.player.me?.hasRecoveryCode) make();
  else shell.ask(confirmation("Your present recovery code stops working.", "Make a new code?", make));
}

async function showNewCode(shell: Shell, onRead = (): void => undefined): Promise<void> {
  const text = await shell.server.account.makeRecoveryCode().then(
    (code) => `Write down your recovery code: ${code}`,
    () => "No recovery code arrived. To make one, open the ladder and press c.",
  );
  shell.ask(acknowledgement(text, onRead));
  await shell.player.refresh();
}
