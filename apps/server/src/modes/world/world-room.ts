import type { Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import {
  moveShape,
  type Named,
  type PlaceName,
  type Refusal,
  refusalFor,
  spellingsOf,
  strikeShape,
  WORLD_ROOM,
  type WorldListing,
  WorldState,
  writeFacing,
  writeWorld,
} from "@zmeika/protocol";
import { type GameMap, WORLD_CAPACITY } from "@zmeika/rules";
import { guarded } from "../../platform/colyseus/contain-faults.ts";
import { setSizedState } from "../../platform/colyseus/encoder-buffer.ts";
import { hideFromMonitor } from "../../platform/colyseus/monitor-view.ts";
import type { Offer } from "../../platform/directory/directory.ts";
import { checkMessage } from "../../platform/net/check-input.ts";
import type { Entrant } from "../../platform/players/player.ts";
import { GameRoom, listedSeats } from "../../platform/rooms/game-room.ts";
import type { GameCreation } from "../../platform/rooms/saved-room.ts";
import { WorldAuthority } from "./world-authority.ts";
import { WorldBots } from "./world-bots.ts";

interface Creation extends GameCreation {
  readonly title: Named;
  readonly place: PlaceName;
  readonly gameMap: () => GameMap;
}

export interface WorldEntrant extends Entrant {
  /** The player has asked for a world on this map. */
  readonly map?: string | undefined;
}

/** A search finds a world on this map, or on any map, by this tag. */
export function worldTag(map?: string): string {
  return map === undefined ? WORLD_ROOM : `${WORLD_ROOM} map=${map}`;
}

export function namesOf(title: Named): string[] {
  return spellingsOf(title).map((spelling) => `${WORLD_ROOM} ${spelling}`);
}

/** Each client's view of the state holds only what that client's snake can see. */
export class WorldRoom extends GameRoom<Creation, WorldState, WorldListing, WorldAuthority> {
  #bots!: WorldBots;

  protected open(options: Creation): void {
    const basics = this.register(options, {
      move: (id, message) => this.authority.move(id, checkMessage(moveShape, message, "badMove")),
      strike: (id, message) => this.authority.strike(id, checkMessage(strikeShape, message, "badStrike")),
      bot: (id) => this.#addBot(id),
    });
    this.listings.setNames(this.roomId, namesOf(options.title));
    const map = options.gameMap();
    setSizedState(this, new WorldState(), map, WORLD_CAPACITY);
    hideFromMonitor(this, "messages");
    this.#bots = new WorldBots(
      this.botPool,
      options.address,
      guarded(this, (id, { direction, strike }) => {
        if (direction) this.authority.move(id, { direction });
        if (strike) this.authority.strike(id, {});
      }),
    );
    this.authority = new WorldAuthority({
      ...basics,
      title: options.title,
      place: options.place,
      map,
      publishFacing: (number, facing, onlookers) => {
        writeFacing(this.state, number, facing, onlookers);
        this.broadcastPatch();
      },
      onExpelled: (id) => this.reconnections.giveUpOn(id),
    });
    this.publish();
  }

  override onJoin(client: Client, entrant: Entrant): void {
    super.onJoin(client, entrant);
    this.#showOwnPart(client);
  }

  override onReconnect(client: Client): void {
    super.onReconnect(client);
    // A client that returns to a restored world has no view yet.
    if (!client.view) this.#showOwnPart(client);
  }

  override onDispose(): void {
    super.onDispose();
    this.#bots.close();
  }

  /** A world has no end to wait for. */
  windDown(): void {
    if (!this.saving.moveOn()) this.closeIn(0);
  }

  protected refusalOf({ map }: Pick<WorldEntrant, "map"> & Partial<Entrant> = {}): Refusal | null {
    if (map !== undefined && map !== this.authority.world.map.name) return refusalFor("worldOnAnotherMap");
    return this.#openSeats > 0 ? null : refusalFor("worldFull", { most: WORLD_CAPACITY });
  }

  protected offer({ open, map }: WorldListing): Offer | undefined {
    return open
      ? { seats: this.#openSeats, tags: [worldTag(), worldTag(map)], order: this.openedAt }
      : undefined;
  }

  get #openSeats(): number {
    return WORLD_CAPACITY - this.authority.world.snakes.length - this.holds.count;
  }

  protected listing(): Omit<WorldListing, "earlier"> {
    const { name, unnamed, map, players } = this.authority.commons;
    return {
      world: name,
      unnamed,
      map: map.name,
      ...listedSeats(players, WORLD_CAPACITY),
      open: !this.refusalOf(),
    };
  }

  protected publish(): void {
    const { commons, privates, world, serverBots } = this.authority;
    const isNews = commons.players.length !== this.state.players.size || commons.tick === 0;
    writeWorld(this.state, commons, privates);
    this.broadcastPatch();
    this.#bots.follow(world, serverBots);
    if (isNews) this.relist();
  }

  #showOwnPart(client: Client): void {
    const own = this.state.privates.get(client.sessionId);
    client.view = new StateView();
    if (own) client.view.add(own);
  }

  #addBot(id: string): void {
    this.authority.addBot(id, () => {
      const refusal = this.refusalOf() ?? this.#bots.refusalOf(1);
      if (refusal) throw refusal;
    });
  }
}
