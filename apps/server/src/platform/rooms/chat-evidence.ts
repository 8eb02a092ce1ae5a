import type { PlayerAtAddress, SaidLine } from "@zmeika/protocol";
import type { Visitor } from "../players/roster.ts";

const MOST_LINES = 100;
const MOST_PLAYERS = 100;
const LINES_IN_A_REPORT = 30;

/** Holds what a room knows when one player reports another. */
export interface Evidence {
  readonly reporter: PlayerAtAddress;
  readonly reported: PlayerAtAddress;
  readonly chat: readonly SaidLine[];
}

interface Line extends Omit<PlayerAtAddress, "address"> {
  readonly text: string;
  readonly to: string | undefined;
}

/** Remembers a room's players and chat, so that a reporter cannot make the chat up. It is lost when the room closes. */
export class ChatEvidence {
  #lines: Line[] = [];
  readonly #seen = new Map<string, PlayerAtAddress>();

  saw({ player, shownAs, address }: Visitor): void {
    if (player.kind === "server-bot") return;
    this.#seen.delete(player.id);
    this.#seen.set(player.id, { player: player.id, name: shownAs.name, address });
    const [oldest = ""] = this.#seen.keys();
    if (this.#seen.size > MOST_PLAYERS) this.#seen.delete(oldest);
  }

  /** For a whisper, `to` is the public id of the addressee. */
  heard(speaker: Visitor, text: string, to: string | undefined): void {
    this.saw(speaker);
    this.#lines = [
      ...this.#lines.slice(1 - MOST_LINES),
      { player: speaker.player.id, name: speaker.shownAs.name, text, to },
    ];
  }

  /** Returns null unless both players have been here. Only the whispers between those two are included. */
  evidence(reporterId: string, reportedId: string): Evidence | null {
    const reporter = this.#seen.get(reporterId);
    const reported = this.#seen.get(reportedId);
    if (!reporter || !reported || reporter === reported) return null;
    const pair = [reporterId, reportedId];
    const heard = this.#lines.filter(
      ({ player, to }) => to === undefined || (to !== player && pair.includes(player) && pair.includes(to)),
    );
    // The excerpt ends soon after the reported player's last line, so that later chat cannot push that line out.
    const last = heard.findLastIndex(({ player }) => player === reportedId);
    const chat = heard.slice(0, last < 0 ? undefined : last + 4).slice(-LINES_IN_A_REPORT);
    return {
      reporter,
      reported,
      chat: chat.map(({ player, name, text }) => ({ isReported: player === reportedId, name, text })),
    };
  }
}
