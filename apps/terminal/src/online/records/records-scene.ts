import type { PlayerRecords, RecordTable } from "@zmeika/client";
import { choiceRow, clip, type Line, type Size, styled, untrusted, wrap } from "../../draw/lines.ts";
import { hints, type Page } from "../../draw/page.ts";
import { commandOf, directionOf, type Key } from "../../keys.ts";
import { saveReplay } from "../../save-replay.ts";
import type { Scene } from "../../screen.ts";
import { rankingRow } from "../ranking-row.ts";
import { noticeFor, type Shell } from "../shell.ts";
import { drawOwnRecords, drawRecord, tableRows } from "./records-page.ts";

/** These rows hold the title, the player's rank, the column headings, a notice and the footer. */
const OTHER_ROWS = 5;

export class RecordsScene implements Scene {
  readonly #shell: Shell;
  readonly #tables: Partial<Record<"people" | "bots", RecordTable>> = {};
  #own: PlayerRecords | undefined;
  #kind: "people" | "bots" = "people";
  #showsOwn = false;
  #hasFailed = false;
  /** In a table this is the chosen row, and in the player's own list it is the first row shown. */
  #row = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#load();
  }

  page({ columns, rows }: Size): Page {
    const room = Math.max(1, rows - OTHER_ROWS);
    const title = this.#showsOwn ? "Your records" : `Records of classic Snake: ${this.#kind}`;
    const body = this.#showsOwn ? this.#drawOwn(columns, room + 2) : this.#drawTable(columns, room);
    const waiting = [styled(this.#hasFailed ? "" : "Loading...")];
    return {
      main: [styled(title, "bold", "green"), ...(body ?? waiting)].map((line) => clip(line, columns)),
      footer: hints(
        this.#showsOwn ? "arrows scroll" : "f save replay",
        !this.#showsOwn && (this.#kind === "people" ? "b bots" : "b people"),
        this.#showsOwn ? "m the table" : "m my records",
        "esc back",
        "q quit",
      ),
    };
  }

  press(key: Key): void {
    const command = commandOf(key);
    const direction = directionOf(key);
    if (key === "ESCAPE") this.#shell.show();
    else if (direction === "up") this.#row = Math.max(0, this.#row - 1);
    else if (direction === "down") this.#row++;
    else if (command === "f" && !this.#showsOwn) this.#save();
    else if (command === "m" || (command === "b" && !this.#showsOwn)) {
      if (command === "m") this.#showsOwn = !this.#showsOwn;
      else this.#kind = this.#kind === "people" ? "bots" : "people";
      this.#row = 0;
      this.#load();
    }
  }

  #drawOwn(columns: number, room: number): Line[] | undefined {
    if (!this.#own) return undefined;
    const lines = drawOwnRecords(this.#own, columns);
    this.#row = Math.max(0, Math.min(this.#row, lines.length - room));
    return lines.slice(this.#row, this.#row + room);
  }

  #drawTable(columns: number, room: number): Line[] | undefined {
    const table = this.#tables[this.#kind];
    if (!table) return undefined;
    const records = tableRows(table);
    if (records.length === 0) return wrap("Nobody has a record yet.", columns);
    this.#row = Math.min(this.#row, records.length - 1);
    const first = Math.max(0, this.#row - room + 1);
    return [
      untrusted(table.own ? `You: score ${table.own.score}, rank ${table.own.rank}` : ""),
      choiceRow(rankingRow("#", "Name", "Score", "Date"), false),
      ...records
        .slice(first, first + room)
        .map((record, index) => choiceRow(drawRecord(record), first + index === this.#row)),
    ];
  }

  #save(): void {
    const shell = this.#shell;
    const table = this.#tables[this.#kind];
    const record = table && tableRows(table)[this.#row];
    if (!record) return;
    shell.server.api.storedReplay(record.match).then(
      (text) => shell.tell(saveReplay(text)),
      (error: unknown) => shell.tell(`The replay could not be fetched. ${noticeFor(error)}`),
    );
  }

  #load(): void {
    const { api, account } = this.#shell.server;
    const kind = this.#kind;
    this.#hasFailed = false;
    const loading = this.#showsOwn
      ? account.records().then((own) => void (this.#own = own))
      : api.records(kind).then((table) => void (this.#tables[kind] = table));
    loading.catch((error: unknown) => {
      this.#hasFailed = true;
      this.#shell.tell(noticeFor(error));
    });
  }
}
