import type { Client } from "@colyseus/core";
import {
  botsShape,
  CLOSE_CODES,
  type MatchListing,
  type MatchSnapshot,
  MatchState,
  Refusal,
  turnShape,
  writeState,
} from "@zmeika/protocol";
import { guarded } from "../../colyseus/contain-faults.ts";
import { setSizedState } from "../../colyseus/encoder-buffer.ts";
import { type Creation, GameRoom } from "../../rooms/game-room.ts";
import { type Entrant, mapNamed } from "../../rooms/join-options.ts";
import { stopping } from "../../rooms/room-registry.ts";
import { levelOf, type MatchAdmission, noSeat } from "./admission.ts";
import { MatchAuthority } from "./match-authority.ts";
import { MatchBots } from "./match-bots.ts";

/** How long a stopping server lets players read their result. */
const RESULT_SECONDS = 8;

/** Connects a table to Colyseus: its sockets, its schema and its place in matchmaking. */
export class MatchRoom extends GameRoom<MatchState, MatchListing> {
  #authority!: MatchAuthority;
  #bots!: MatchBots;
  /** The phase and the seats when the idle limit last began to run. */
  #lineUp = "";

  override async onCreate(options: MatchAdmission & Creation): Promise<void> {
    this.open(options, {
      turn: ({ sessionId }, message) => this.#turn(sessionId, message),
      rematch: ({ sessionId }) => this.#rematch(sessionId),
      bots: ({ sessionId }, message) => this.#fillWithBots(sessionId, message),
      chat: ({ sessionId }, message) =>
        this.#authority.say(sessionId, this.chatGate.pass(sessionId, message, this.time.now())),
    });
    const { newPlacer, botPool, metrics, maps } = this.context;
    const { settings, bots } = options;
    setSizedState(this, new MatchState(), settings);
    this.#bots = new MatchBots(
      botPool,
      options.address,
      guarded(this, (id, direction) => this.#authority.turn(id, { direction })),
    );
    this.#authority = new MatchAuthority({
      settings,
      map: options.map ? mapNamed(maps, options.map) : null,
      private: options.private,
      clock: this.time,
      newPlacer,
      publish: (game) => this.#publish(game),
      onTick: (lateness, stalled) => metrics.ticked(lateness, stalled),
    });
    this.#publish(this.#authority.game);
    if (bots && !this.#bots.refusalOf(bots.count)) this.#authority.seatBots(bots.level, bots.count);
    await this.setPrivate(options.private);
  }

  override onJoin({ sessionId }: Client, { name, watch }: MatchAdmission): void {
    this.holds.release(sessionId);
    if (watch) this.#authority.watch(sessionId, name);
    else this.#authority.join(sessionId, name);
  }

  override onLeave(client: Client): void {
    super.onLeave(client);
    this.#authority.leave(client.sessionId);
  }

  override onDispose(): void {
    super.onDispose();
    this.#authority.close();
    this.#bots.close();
  }

  get playerCount(): number {
    return this.#authority.game.players.filter(({ occupant, bot }) => occupant !== "" && bot === "").length;
  }

  /** Called through the matchmaker, from any process. */
  lastReplay(): string | null {
    return this.#authority.replay;
  }

  windDown(): void {
    const { phase } = this.#authority;
    if (phase === "running" || phase === "countdown") this.#authority.announceClosing();
    else this.closeIn(0);
  }

  refusalOf({ watch }: Entrant): Refusal | null {
    if (!watch) return this.#openSeats === 0 ? noSeat(this.#authority.phase) : null;
    const { maxSpectators } = this.context.limits;
    if (this.headCount - this.playerCount - this.holds.count < maxSpectators) return null;
    return new Refusal("limit", `A game takes at most ${maxSpectators} spectators.`);
  }

  protected setAway(id: string, away: boolean): void {
    this.#authority.setAway(id, away);
  }

  protected listing(): MatchListing {
    const { phase, players, spectators, match } = this.#authority.game;
    const names = players.map(({ name }) => name);
    // Nobody is sent to wait for a player who may never come back.
    const open = this.#openSeats > 0 && !match.snakes.some(({ away }) => away);
    return {
      ...match.settings,
      map: match.map?.name ?? "",
      phase,
      names,
      seats: `${names.length}/${match.settings.players}`,
      spectators,
      open,
    };
  }

  get #openSeats(): number {
    return Math.max(0, this.#authority.freeSeats - this.holds.count);
  }

  #turn(id: string, message: unknown): void {
    const { data } = turnShape.safeParse(message);
    if (!data)
      throw new Refusal("invalid", "A turn is { direction: up, down, left or right, tick?: number }.");
    this.#authority.turn(id, data);
  }

  #rematch(id: string): void {
    if (this.#authority.isSeated(id)) return;
    if (this.context.rooms.isDraining) throw stopping();
    if (this.#authority.phase !== "finished" && this.#openSeats === 0) throw noSeat(this.#authority.phase);
    this.#authority.sit(id);
  }

  #fillWithBots(id: string, message: unknown): void {
    const level = levelOf(botsShape.safeParse(message).data?.level);
    if (id !== this.#authority.game.host)
      throw new Refusal("forbidden", "Only the game's creator can add bots.");
    const refusal =
      this.#openSeats === 0 ? noSeat(this.#authority.phase) : this.#bots.refusalOf(this.#openSeats);
    if (refusal) throw refusal;
    this.#authority.seatBots(level, this.#openSeats);
  }

  #publish(game: MatchSnapshot): void {
    const isNews =
      game.phase !== "running" || this.state.phase !== "running" || game.spectators !== this.state.spectators;
    writeState(this.state, game);
    this.broadcastPatch();
    this.#bots.follow(game);
    if (!isNews) return;
    this.relist();
    this.#limitIdling(game);
  }

  #limitIdling({ phase, players, closing }: MatchSnapshot): void {
    const lineUp = `${phase} ${players.length}`;
    if (lineUp === this.#lineUp) return;
    this.#lineUp = lineUp;
    if (phase === "running" || phase === "countdown") this.closeIn(Infinity);
    else if (closing) this.closeIn(phase === "finished" ? RESULT_SECONDS : 0);
    else this.closeIn(this.context.limits.maxIdleSeconds, CLOSE_CODES.idle);
  }
}
