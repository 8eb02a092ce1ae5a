import { isDeepStrictEqual } from "node:util";
import { type Client, Room } from "@colyseus/core";
import {
  botsShape,
  type Game,
  type Listing,
  type MatchRequests,
  MatchState,
  Refusal,
  turnShape,
  writeState,
} from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import type { BotPool } from "../bots/bot-pool.ts";
import { MatchBots } from "../bots/match-bots.ts";
import { ChatGate } from "../chat.ts";
import type { Context } from "../context.ts";
import { handleMessages } from "../messages.ts";
import { closeOnFault, guarded, guardedClock, guardMessages } from "../workarounds/contain-faults.ts";
import { patchByHand } from "../workarounds/patch-by-hand.ts";
import { awaitReturn, keepTicket } from "../workarounds/reconnection.ts";
import { vetReservations } from "../workarounds/vet-reservations.ts";
import { type Admission, levelOf, noSeat } from "./admission.ts";
import { RESERVATION_SECONDS, SeatHolds } from "./seat-holds.ts";
import { Table } from "./table.ts";

/** Connects a table to Colyseus: its sockets, its schema and its place in matchmaking. */
export class MatchRoom extends Room<{ state: MatchState; metadata: Listing }> {
  override state = new MatchState();
  override seatReservationTimeout = RESERVATION_SECONDS;
  #table!: Table;
  readonly #holds = new SeatHolds(() => this.#list(this.#table.game));
  #bots!: MatchBots;
  readonly #chatGate = new ChatGate();

  override async onCreate({
    context,
    settings,
    bots,
    ...options
  }: Admission & { context: () => Context }): Promise<void> {
    const { clock, newPlacer, botPool } = context();
    patchByHand(this);
    guardMessages(this);
    vetReservations(this, (id, admission) => this.#reserve(id, admission as Admission));
    this.#bots = new MatchBots(
      botPool,
      guarded(this, (id, turn) => this.#table.turn(id, turn)),
    );
    this.#table = new Table({
      settings,
      private: options.private,
      clock: guardedClock(this, clock),
      newPlacer,
      publish: (game) => this.#publish(game),
    });
    this.#publish(this.#table.game);
    if (bots && !botPool.refusalOf(bots.count)) this.#table.seatBots(bots.level, bots.count);

    handleMessages(this, {
      turn: ({ sessionId }, message) => this.#turn(sessionId, message),
      rematch: ({ sessionId }) => this.#rematch(sessionId),
      bots: ({ sessionId }, message) => this.#fillWithBots(sessionId, message, botPool),
      chat: ({ sessionId }, message) =>
        this.#table.say(sessionId, this.#chatGate.pass(sessionId, message, clock.now())),
      clock: (client) => client.send("clock", clock.now()),
    } satisfies Record<keyof MatchRequests, (client: Client, message: unknown) => void>);
    await this.setPrivate(options.private);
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
    this.#chatGate.forget(sessionId);
    this.#table.leave(sessionId);
  }

  override onDispose(): void {
    this.#holds.releaseAll();
    this.#table.close();
    this.#bots.close();
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  get #openSeats(): number {
    return Math.max(0, this.#table.freeSeats - this.#holds.count);
  }

  #reserve(id: string, { watch }: Admission): boolean {
    if (watch) return true;
    if (this.#openSeats === 0) return false;
    this.#holds.hold(id);
    this.#list(this.#table.game);
    return true;
  }

  #turn(id: string, message: unknown): void {
    const { data } = turnShape.safeParse(message);
    if (!data)
      throw new Refusal("invalid", "A turn is { direction: up, down, left or right, tick?: number }.");
    this.#table.turn(id, data);
  }

  #rematch(id: string): void {
    if (this.#table.isSeated(id)) return;
    if (this.#table.phase !== "finished" && this.#openSeats === 0) throw noSeat(this.#table.phase);
    this.#table.sit(id);
  }

  #fillWithBots(id: string, message: unknown, pool: BotPool): void {
    const level = levelOf(botsShape.safeParse(message).data?.level);
    if (id !== this.#table.game.host) throw new Refusal("forbidden", "Only the game's creator can add bots.");
    const refusal = this.#openSeats === 0 ? noSeat(this.#table.phase) : pool.refusalOf(this.#openSeats);
    if (refusal) throw refusal;
    this.#table.seatBots(level, this.#openSeats);
  }

  #publish(game: Game): void {
    const isNews =
      game.phase !== "running" || this.state.phase !== "running" || game.spectators !== this.state.spectators;
    writeState(this.state, game);
    this.broadcastPatch();
    this.#bots.follow(game);
    if (isNews) this.#list(game);
  }

  #list({ phase, players, spectators, match }: Game): void {
    const names = players.map(({ name }) => name);
    // Nobody is sent to wait for a player who may never come back.
    const open = this.#openSeats > 0 && !match.snakes.some(({ away }) => away);
    const listing = { ...match.settings, phase, names, spectators, open };
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => closeOnFault(this, error));
  }
}
