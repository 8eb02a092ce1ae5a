import { randomInt, randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import type { Level } from "@zmeika/brains";
import { Refusal } from "@zmeika/protocol";
import { arrangeMatch, type ArrangeParts, type MatchPlan } from "../../modes/match/arrange-match.ts";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Entrant } from "../../platform/players/player.ts";
import { type Appointment, Attendance, type Groups } from "./attendance.ts";
import type { PairingData } from "./look-ups.ts";

/** A player who has not joined the match after this time forfeits it. */
const KEEP_SECONDS = 15;

/** Describes a player who wants to join the queue. `processId` names the process that let them in. */
export interface Applicant extends Entrant, PairingData {
  readonly processId: string;
}

export type Rival = Applicant | { readonly level: Level };

interface Duel {
  readonly plan: MatchPlan;
  /** The key is a player's public id. */
  readonly appointments: Readonly<Record<string, Appointment>>;
  /** This process holds the queue. */
  readonly queueAt: string;
}

/** Opens the ladder's matches, and follows who comes to them. */
export class Duels {
  readonly #attendance = new Attendance();
  readonly #parts: ArrangeParts & Pick<Platform, "clock">;
  readonly #open = new ProcessCall("duel", (duel: Duel) => this.#openHere(duel));
  readonly #note = new ProcessCall("attendance", (news: { appointment: Appointment; isPresent: boolean }) =>
    this.#attendance.note(news.appointment, news.isPresent, this.#parts.clock.now()),
  );

  constructor(parts: ArrangeParts & Pick<Platform, "clock">) {
    this.#parts = parts;
  }

  /** Call this when matchmaking has started. */
  async start(): Promise<void> {
    await Promise.all([this.#open.listen(), this.#note.listen()]);
  }

  confinementOf(applicant: Applicant): keyof Groups | null {
    return this.#attendance.confinementOf(applicant, this.#parts.clock.now());
  }

  /** Opens the match in the first player's process and against their limits. Returns the id of its room. */
  async open(first: Applicant, rival: Rival): Promise<string> {
    const appointments =
      "level" in rival
        ? {}
        : { [first.player.id]: appointmentOf(first, rival), [rival.player.id]: appointmentOf(rival, first) };
    const players = [first, rival].map(seatOf);
    const plan = {
      players: randomInt(2) ? players : players.reverse(),
      address: first.address,
      keepSeconds: KEEP_SECONDS,
    };
    const { clock } = this.#parts;
    for (const each of Object.values(appointments)) this.#attendance.expect(each, clock.now());
    try {
      const duel = { plan, appointments, queueAt: matchMaker.processId };
      return await this.#open.ask(first.processId, duel).catch((error: unknown) => {
        // That process has begun to drain while the player waited.
        if (error instanceof Refusal && error.why === "serverStopping") return this.#openHere(duel);
        throw error;
      });
    } catch (error) {
      for (const each of Object.values(appointments)) this.#attendance.note(each, true, clock.now());
      throw error;
    }
  }

  async #openHere({ plan, appointments, queueAt }: Duel): Promise<string> {
    const onAttendance = (player: string, isPresent: boolean): void => {
      const appointment = appointments[player];
      if (!appointment) return;
      // Every process learns of an absence, because the queue may be in another process later.
      const news = { appointment, isPresent };
      (isPresent ? this.#note.ask(queueAt, news) : this.#note.tellAll(news)).catch(() => undefined);
    };
    return (await arrangeMatch({ ...plan, onAttendance }, this.#parts)).roomId;
  }
}

function appointmentOf(own: Applicant, rival: Applicant): Appointment {
  const groupsOf = ({ family, address }: Applicant): Groups => ({ family, address });
  return { id: randomUUID(), own: groupsOf(own), rival: groupsOf(rival) };
}

function seatOf(side: Rival): MatchPlan["players"][number] {
  if ("level" in side) return side;
  const { player, name, address } = side;
  return { entrant: { player, name, address, watch: false } };
}
