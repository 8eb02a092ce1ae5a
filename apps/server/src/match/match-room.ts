import { isDeepStrictEqual } from "node:util";
import { type Client, Room } from "@colyseus/core";
import {
  type Game,
  type Listing,
  type MatchNotices,
  MatchState,
  Refusal,
  turnShape,
  writeState,
} from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import type { Services } from "../services.ts";
import { closeOnFault, guardedClock, guardMessages } from "../workarounds/contain-faults.ts";
import { patchByHand } from "../workarounds/patch-by-hand.ts";
import { awaitReturn, keepTicket } from "../workarounds/reconnection.ts";
import { vetReservations } from "../workarounds/vet-reservations.ts";
import { type Admission, noSeat } from "./admission.ts";
import { RESERVATION_SECONDS, SeatHolds } from "./seat-holds.ts";
import { Table } from "./table.ts";

/** Connects a table to Colyseus: its sockets, its schema and its place in matchmaking. */
export class MatchRoom extends Room<{ state: MatchState; metadata: Listing }> {
  override state = new MatchState();
  override seatReservationTimeout = RESERVATION_SECONDS;
  #table!: Table;
  readonly #holds = new SeatHolds(() => this.#list(this.#table.game));

  override onCreate({ settings, services }: Admission & { services: () => Services }): void {
    const { clock, newPlacer } = services();
    patchByHand(this);
    guardMessages(this);
    vetReservations(this, (id, options) => this.#reserve(id, options as Admission));
    this.#table = new Table({
      settings,
      clock: guardedClock(this, clock),
      newPlacer,
      publish: (game) => this.#publish(game),
    });
    this.#publish(this.#table.game);

    this.onMessage("turn", (client, message: unknown) => this.#turn(client, message));
    this.onMessage("rematch", (client) => this.#rematch(client));
    this.onMessage("clock", (client) => notify(client, "clock", clock.now()));
  }

  override onJoin({ sessionId }: Client, { name, watch }: Admission): void {
    this.#holds.release(sessionId);
    if (watch) this.#table.watch(sessionId, name);
    else this.#table.join(sessionId, name);
  }

  override onDrop(client: Client, code?: number): void {
    if (awaitReturn(this, client, code, AWAY_LIMIT_SECONDS)) this.#table.setAway(client.sessionId, true);
  }

  override onReconnect(client: Client): void {
    keepTicket(client);
    this.#table.setAway(client.sessionId, false);
  }

  override onLeave({ sessionId }: Client): void {
    this.#table.leave(sessionId);
  }

  override onDispose(): void {
    this.#holds.releaseAll();
    this.#table.close();
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  get #hasOpenSeat(): boolean {
    return this.#table.freeSeats > this.#holds.count;
  }

  #reserve(id: string, { watch }: Admission): boolean {
    if (watch) return true;
    if (!this.#hasOpenSeat) return false;
    this.#holds.hold(id);
    this.#list(this.#table.game);
    return true;
  }

  #turn(client: Client, message: unknown): void {
    const { data } = turnShape.safeParse(message);
    if (data) this.#table.turn(client.sessionId, data);
    else
      refuse(
        client,
        new Refusal("invalid", "A turn is { direction: up, down, left or right, tick?: number }."),
      );
  }

  #rematch(client: Client): void {
    const { phase } = this.#table;
    if (this.#table.isSeated(client.sessionId)) return;
    if (phase === "finished" || this.#hasOpenSeat) this.#table.sit(client.sessionId);
    else refuse(client, noSeat(phase));
  }

  #publish(game: Game): void {
    const isNews =
      game.phase !== "running" || this.state.phase !== "running" || game.spectators !== this.state.spectators;
    writeState(this.state, game);
    this.broadcastPatch();
    if (isNews) this.#list(game);
  }

  #list({ phase, players, spectators, match }: Game): void {
    const names = players.map(({ name }) => name);
    // Nobody is sent to wait for a player who may never come back.
    const open = this.#hasOpenSeat && !match.snakes.some(({ away }) => away);
    const listing = { ...match.settings, phase, names, spectators, open };
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => closeOnFault(this, error));
  }
}

function notify<Type extends keyof MatchNotices>(
  client: Client,
  type: Type,
  notice: MatchNotices[Type],
): void {
  client.send(type, notice);
}

function refuse(client: Client, { reason, message }: Refusal): void {
  notify(client, "refused", { reason, message });
}
