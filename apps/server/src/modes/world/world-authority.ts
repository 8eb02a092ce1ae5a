import {
  lookOf,
  type Named,
  type PlaceName,
  type PrivateView,
  refusalFor,
  type WorldCommons,
} from "@zmeika/protocol";
import {
  createWorld,
  type Direction,
  enterWorld,
  type GameMap,
  leaveWorld,
  lowestFreeNumber,
  moveOn,
  type MoveRequest,
  onlookersOf,
  orderMove,
  orderStrike,
  setWorldSnakeAway,
  sightOf,
  stepWorld,
  type StrikeRequest,
  type World,
  WORLD_SPEED,
  worldSnakeIn,
} from "@zmeika/rules";
import { type Entrant, serverBot } from "../../platform/players/player.ts";
import { type Member, nameOf, settledSerial } from "../../platform/players/roster.ts";
import { Authority, type AuthorityOptions, type PlayControls } from "../../platform/rooms/authority.ts";
import { WorldInboxes } from "./world-inboxes.ts";

export interface WorldAuthorityOptions extends AuthorityOptions {
  readonly title: Named;
  readonly map: GameMap;
  readonly place: PlaceName;
  /** This is called instead of `publish` after an order. It changes one field, for these members only. */
  readonly publishFacing: (number: number, facing: Direction, onlookers: readonly string[]) => void;
  /** This is called when the rules remove a member who has been away too long. */
  readonly onExpelled: (id: string) => void;
}

/** The server's bots are limited, so that they never fill a world that people want to join. */
const MOST_BOTS = 5;

type SavedWorld = Omit<World, "map">;

/** Runs one world: it gives each member a number as their seat, keeps time and calls the rules. */
export class WorldAuthority extends Authority {
  readonly #options: WorldAuthorityOptions;
  readonly #inboxes = new WorldInboxes(this.roster, this.lastLineId);
  #world: World;

  constructor(options: WorldAuthorityOptions) {
    super(options, 1000 / WORLD_SPEED);
    this.#options = options;
    this.#world = { ...createWorld(options.map), ...(options.restored?.play as SavedWorld | undefined) };
    this.metronome.start(1000 / WORLD_SPEED, () => this.#tick());
  }

  savedHead(): null {
    return null;
  }

  /** Queued orders are dropped, because their players will have lost their connection. */
  savedPlay(): SavedWorld {
    const { tick, snakes, remains } = this.#world;
    return { tick, remains, snakes: snakes.map((snake) => ({ ...snake, moves: [], strikeOn: null })) };
  }

  protected get play(): PlayControls {
    return {
      ticksSoFar: this.#world.tick,
      isPresent: (number) => worldSnakeIn(this.#world, number)?.away === false,
      setAway: (number, away) => (this.#world = setWorldSnakeAway(this.#world, number, away)),
      tick: () => this.#tick(),
    };
  }

  get world(): World {
    return this.#world;
  }

  get commons(): WorldCommons {
    const { map, tick, snakes } = this.#world;
    const players = snakes.flatMap(({ number, level, deaths }) => {
      const member = this.roster.inSeat(number);
      if (!member) return [];
      return {
        ...nameOf(member),
        number,
        occupant: member.id,
        bot: member.player.kind !== "person",
        serverBot: member.player.kind === "server-bot",
        level,
        deaths,
        away: member.away,
        look: lookOf(number - 1, member.look),
      };
    });
    const mostBots = Math.min(this.#options.mostBots ?? Infinity, MOST_BOTS);
    const host = this.roster.host?.id ?? "";
    const { title, place } = this.#options;
    return {
      ...title,
      ...this.continuity,
      map,
      place,
      tick,
      startsAt: this.metronome.startsAt,
      host,
      mostBots,
      players,
    };
  }

  /** Returns what each client may be told, by session id. */
  get privates(): Map<string, PrivateView> {
    const views = new Map<string, PrivateView>();
    for (const member of this.roster.members) {
      const own = worldSnakeIn(this.#world, member.seat ?? 0);
      if (!own || member.player.kind === "server-bot") continue;
      const settledMove = settledSerial(member, own.moves);
      const messages = this.#inboxes.inboxOf(member);
      views.set(member.id, { ...sightOf(this.#world, own), own, settledMove, messages });
    }
    return views;
  }

  get serverBots(): { readonly occupant: string; readonly number: number }[] {
    return this.roster.members
      .filter(({ player }) => player.kind === "server-bot")
      .map(({ id, seat }) => ({ occupant: id, number: seat ?? 0 }));
  }

  join(id: string, entrant: Entrant): void {
    const number = lowestFreeNumber(this.#world);
    if (number === null) throw new Error("There is no free number");
    const member = this.roster.add(id, entrant, {
      word: entrant.player.kind === "person" ? "Player" : "Bot",
      number,
    });
    member.seat = number;
    this.#inboxes.announce("joined", member);
    this.#change(enterWorld(this.#world, number));
  }

  /** Answers the host's request. `check` throws if the world or the server cannot have another bot. */
  addBot(id: string, check: () => void): void {
    this.withMember(id, (member) => {
      this.checkHost(member);
      const count = this.serverBots.length;
      if (count >= MOST_BOTS) throw refusalFor("worldBotLimit", { most: MOST_BOTS });
      check();
      this.join(`bot-${lowestFreeNumber(this.#world) ?? 0}`, serverBot("world-bot"));
    });
  }

  /** Other players see only the move for the coming tick, so orders for later ticks are not published. */
  move(id: string, request: MoveRequest): void {
    this.order(id, request.serial, (number) => {
      const before = this.#comingMoveOf(number);
      this.#world = orderMove(this.#world, number, request);
      const snake = worldSnakeIn(this.#world, number);
      const facing = this.#comingMoveOf(number);
      if (!snake || !facing || facing === before) return;
      const onlookers = onlookersOf(this.#world, snake).flatMap(
        (other) => this.roster.inSeat(other.number)?.id ?? [],
      );
      this.#options.publishFacing(number, facing, onlookers);
    });
  }

  strike(id: string, request: StrikeRequest): void {
    this.order(id, undefined, (number) => (this.#world = orderStrike(this.#world, number, request)));
  }

  protected onSaid(speaker: Member, text: string, message: unknown): Member | null {
    const addressee = this.#inboxes.say(speaker, text, message);
    this.publish();
    return addressee;
  }

  protected onLeft(member: Member): void {
    this.#inboxes.announce("left", member);
    this.#change(leaveWorld(this.#world, member.seat ?? 0));
  }

  protected onAwayChanged({ seat, away }: Member): void {
    this.#change(setWorldSnakeAway(this.#world, seat ?? 0, away));
  }

  #comingMoveOf(number: number): Direction | undefined {
    const snake = worldSnakeIn(this.#world, number);
    return snake && (moveOn(snake, this.#world.tick + 1) ?? snake.facing);
  }

  #tick(): void {
    const { world, kills } = stepWorld(this.#world);
    for (const kill of kills) {
      const killer = this.roster.inSeat(kill.killer);
      const victim = this.roster.inSeat(kill.victim);
      if (killer && victim) this.#inboxes.announce("killed", killer, victim);
    }
    const expelled = this.roster.members.filter(({ seat }) => !worldSnakeIn(world, seat ?? 0));
    for (const member of expelled) {
      this.roster.remove(member);
      this.#inboxes.announce("left", member);
    }
    this.#change(world);
    for (const { id } of expelled) this.#options.onExpelled(id);
  }

  #change(world: World): void {
    this.#world = world;
    this.publish();
  }
}
