import type { SaidLine, PlayerAtAddress } from "@zmeika/protocol";
import type { Visitor } from "../players/roster.ts";

const MOST_LINES = 100;
const MOST_PLAYERS = 100;
const LINES_IN_A_REPORT = 30;

/** What a room knows of one player's complaint about another. */
export interface Evidence {
  readonly reporter: PlayerAtAddress;
  readonly reported: PlayerAtAddress;
  readonly chat: readonly SaidLine[];
}

interface Line extends Omit<PlayerAtAddress, "address"> {
  readonly text: string;
  readonly to: string | undefined;
}

/** What a room remembers for a report, so that no reporter can make the chat up. It goes with the room. */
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

  /** `to` is the public id of the one who was whispered to. */
  heard(speaker: Visitor, text: string, to: string | undefined): void {
    this.saw(speaker);
    this.#lines = [
      ...this.#lines.slice(1 - MOST_LINES),
      { player: speaker.player.id, name: speaker.shownAs.name, text, to },
    ];
  }

  /** Null unless both have been here. Of the whispers, it holds those between the two. */
  evidence(reporterId: string, reportedId: string): Evidence | null {
    const reporter = this.#seen.get(reporterId);
    const reported = this.#seen.get(reportedId);
    if (!reporter || !reported || reporter === reported) return null;
    const pair = [reporterId, reportedId];
    const heard = this.#lines.filter(
      ({ player, to }) => to === undefined || (to !== player && pair.includes(player) && pair.includes(to)),
    );
    // Up to a little after their last line, which the talk of others must not push out.
    const last = heard.findLastIndex(({ player }) => player === reportedId);
    const chat = heard.slice(0, last < 0 ? undefined : last + 4).slice(-LINES_IN_A_REPORT);
    return {
      reporter,
      reported,
      chat: chat.map(({ player, name, text }) => ({ isReported: player === reportedId, name, text })),
    };
  }
}
