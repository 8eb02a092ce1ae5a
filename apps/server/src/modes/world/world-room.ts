import type { Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import {
  addresseeShape,
  moveShape,
  Refusal,
  strikeShape,
  type WorldListing,
  WorldState,
  writeWorld,
} from "@zmeika/protocol";
import { WORLD_CAPACITY } from "@zmeika/rules";
import { guarded } from "../../colyseus/contain-faults.ts";
import { setSizedState } from "../../colyseus/encoder-buffer.ts";
import { endWait } from "../../colyseus/reconnection.ts";
import { type Creation, GameRoom } from "../../rooms/game-room.ts";
import { mapNamed } from "../../rooms/join-options.ts";
import { type WorldAdmission, worldIsFull } from "./admission.ts";
import { WorldAuthority } from "./world-authority.ts";
import { WorldBots } from "./world-bots.ts";

/** So that bots never fill a world that people want to join. */
const MOST_BOTS = 5;

/** Connects a keeper to Colyseus. Each client's view of the state holds its own sight and no other. */
export class WorldRoom extends GameRoom<WorldState, WorldListing> {
  #authority!: WorldAuthority;
  #bots!: WorldBots;

  override onCreate(options: WorldAdmission & Creation): void {
    this.open(options, {
      move: ({ sessionId }, message) => this.#move(sessionId, message),
      strike: ({ sessionId }, message) => this.#strike(sessionId, message),
      chat: ({ sessionId }, message) => this.#chat(sessionId, message),
      bot: ({ sessionId }) => this.#addBot(sessionId),
    });
    const { maps, botPool, metrics } = this.context;
    const map = mapNamed(maps, options.map);
    setSizedState(this, new WorldState(), map, WORLD_CAPACITY);
    this.#bots = new WorldBots(
      botPool,
      options.address,
      guarded(this, (id, { direction, strike }) => {
        if (direction) this.#authority.move(id, { direction });
        if (strike) this.#authority.strike(id, {});
      }),
    );
    this.#authority = new WorldAuthority({
      name: options.world,
      map,
      clock: this.time,
      publish: () => this.#publish(),
      onExpelled: (id) => endWait(this, id),
      onTick: (lateness, stalled) => metrics.ticked(lateness, stalled),
    });
    this.#publish();
  }

  override onJoin(client: Client, { name }: WorldAdmission): void {
    this.holds.release(client.sessionId);
    this.#authority.join(client.sessionId, name);
    const own = this.state.privates.get(client.sessionId);
    client.view = new StateView();
    if (own) client.view.add(own);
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
    return this.state.privates.size;
  }

  /** A world has no end to wait for. */
  windDown(): void {
    this.closeIn(0);
  }

  refusalOf(): Refusal | null {
    return this.#hasRoom ? null : worldIsFull();
  }

  protected setAway(id: string, away: boolean): void {
    this.#authority.setAway(id, away);
  }

  protected listing(): WorldListing {
    const { name, map, players } = this.#authority.commons;
    const names = players.map((player) => player.name);
    return {
      world: name,
      map: map.name,
      names,
      seats: `${names.length}/${WORLD_CAPACITY}`,
      open: this.#hasRoom,
    };
  }

  get #hasRoom(): boolean {
    return this.#authority.world.snakes.length + this.holds.count < WORLD_CAPACITY;
  }

  #move(id: string, message: unknown): void {
    const { data } = moveShape.safeParse(message);
    if (!data)
      throw new Refusal("invalid", "A move is { direction: up, down, left or right, tick?: number }.");
    this.#authority.move(id, data);
  }

  #strike(id: string, message: unknown): void {
    const { data } = strikeShape.safeParse(message);
    if (!data) throw new Refusal("invalid", "A strike is { tick?: number }.");
    this.#authority.strike(id, data);
  }

  #chat(id: string, message: unknown): void {
    const text = this.chatGate.pass(id, message, this.time.now());
    const { data } = addresseeShape.safeParse(message);
    if (!data) throw new Refusal("invalid", "A chat message's `to` is a player's number.");
    this.#authority.say(id, text, data.to);
  }

  #addBot(id: string): void {
    const { host, players } = this.#authority.commons;
    const bots = players.filter(({ bot }) => bot).length;
    if (id !== host) throw new Refusal("forbidden", "Only whoever has been here longest can add bots.");
    if (bots >= MOST_BOTS) throw new Refusal("limit", `A world takes at most ${MOST_BOTS} bots.`);
    const refusal = this.#hasRoom ? this.#bots.refusalOf(1) : worldIsFull();
    if (refusal) throw refusal;
    this.#authority.join(`bot-${bots}`, "Bot", true);
  }

  #publish(): void {
    const { commons, privates, world } = this.#authority;
    const isNews = commons.players.length !== this.state.players.size || commons.tick === 0;
    writeWorld(this.state, commons, privates);
    this.broadcastPatch();
    this.#bots.follow(world, commons.players);
    if (isNews) this.relist();
  }
}
