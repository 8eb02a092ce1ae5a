import {
  CHAT_HISTORY,
  type PrivateView,
  Refusal,
  type WorldCommons,
  type WorldMessage,
} from "@zmeika/protocol";
import {
  createWorld,
  enterWorld,
  type GameMap,
  leaveWorld,
  lowestFreeNumber,
  type MoveRequest,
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
import { distinctName } from "../../players/names.ts";
import type { Clock } from "../../rooms/clock.ts";
import { Metronome, type TickObserver } from "../../rooms/metronome.ts";

export interface WorldAuthorityOptions {
  readonly name: string;
  readonly map: GameMap;
  readonly clock: Clock;
  /** Called straight after every change. */
  readonly publish: () => void;
  /** The rules have taken this player out, for being away too long. */
  readonly onExpelled: (id: string) => void;
  readonly onTick?: TickObserver;
}

interface Member {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly bot: boolean;
  lastSerial: number;
  messages: WorldMessage[];
}

/** The authority of one world: it admits players, keeps time, carries messages and calls the rules. */
export class WorldAuthority {
  readonly #options: WorldAuthorityOptions;
  readonly #metronome: Metronome;
  #world: World;
  /** Longest here first. */
  #members: Member[] = [];

  constructor(options: WorldAuthorityOptions) {
    this.#options = options;
    this.#world = createWorld(options.map);
    this.#metronome = new Metronome(options.clock, 1000 / WORLD_SPEED, options.onTick);
    this.#metronome.start(1000 / WORLD_SPEED, () => this.#tick());
  }

  get world(): World {
    return this.#world;
  }

  get commons(): WorldCommons {
    const { map, tick, snakes } = this.#world;
    const players = snakes.map(({ number, level, deaths, away }) => {
      const { id = "", name = "", bot = false } = this.#numbered(number) ?? {};
      return { number, name, occupant: id, bot, level, deaths, away };
    });
    const host = this.#members.find(({ bot }) => !bot)?.id ?? "";
    return { name: this.#options.name, map, tick, startsAt: this.#metronome.startsAt, host, players };
  }

  /** What each person may be told, by id. */
  get privates(): Map<string, PrivateView> {
    const views = new Map<string, PrivateView>();
    for (const { id, number, bot, lastSerial, messages } of this.#members) {
      const own = worldSnakeIn(this.#world, number);
      if (!own || bot) continue;
      const waiting = own.moves[0]?.serial;
      views.set(id, {
        ...sightOf(this.#world, own),
        own,
        settledMove: waiting ? waiting - 1 : lastSerial,
        messages,
      });
    }
    return views;
  }

  join(id: string, wantedName: string, bot = false): void {
    const number = lowestFreeNumber(this.#world);
    if (number === null) throw new Error("There is no free number");
    const name = distinctName(
      wantedName || `Player ${number}`,
      this.#members.map((member) => member.name),
    );
    this.#members.push({ id, number, name, bot, lastSerial: 0, messages: [] });
    this.#tell(this.#members, { kind: "joined", from: name });
    this.#change(enterWorld(this.#world, number));
  }

  leave(id: string): void {
    this.#act(id, (member) => {
      this.#dismiss(member);
      return leaveWorld(this.#world, member.number);
    });
  }

  setAway(id: string, away: boolean): void {
    this.#act(id, ({ number }) => setWorldSnakeAway(this.#world, number, away));
  }

  move(id: string, request: MoveRequest): void {
    this.#act(id, (member) => {
      member.lastSerial = request.serial ?? member.lastSerial;
      return orderMove(this.#world, member.number, request);
    });
  }

  strike(id: string, request: StrikeRequest): void {
    this.#act(id, ({ number }) => orderStrike(this.#world, number, request));
  }

  say(id: string, text: string, to: number | undefined): void {
    const addressee = to === undefined ? null : this.#numbered(to);
    if (addressee === undefined) throw new Refusal("invalid", "No player has that number.");
    this.#act(id, (speaker) => {
      if (addressee)
        this.#tell(new Set([speaker, addressee]), {
          kind: "whisper",
          from: speaker.name,
          to: addressee.name,
          text,
        });
      else this.#tell(this.#members, { kind: "chat", from: speaker.name, text });
      return this.#world;
    });
  }

  close(): void {
    this.#metronome.stop();
  }

  #tick(): void {
    const { world, kills } = stepWorld(this.#world);
    for (const { killer, victim } of kills) {
      this.#tell(this.#members, {
        kind: "killed",
        from: this.#numbered(killer)?.name ?? "",
        to: this.#numbered(victim)?.name ?? "",
      });
    }
    const expelled = this.#members.filter(({ number }) => !worldSnakeIn(world, number));
    for (const member of expelled) this.#dismiss(member);
    this.#change(world);
    for (const { id } of expelled) this.#options.onExpelled(id);
  }

  #dismiss(member: Member): void {
    this.#members = this.#members.filter((other) => other !== member);
    this.#tell(this.#members, { kind: "left", from: member.name });
  }

  /** Each player's messages are numbered apart, so that a gap gives no whisper away. */
  #tell(
    audience: Iterable<Member>,
    message: Pick<WorldMessage, "kind" | "from"> & Partial<WorldMessage>,
  ): void {
    for (const member of audience) {
      const id = (member.messages.at(-1)?.id ?? 0) + 1;
      member.messages = [...member.messages, { to: "", text: "", ...message, id }].slice(-CHAT_HISTORY);
    }
  }

  #numbered(number: number): Member | undefined {
    return this.#members.find((member) => member.number === number);
  }

  #act(id: string, action: (member: Member) => World): void {
    const member = this.#members.find((each) => each.id === id);
    if (member) this.#change(action(member));
  }

  #change(world: World): void {
    this.#world = world;
    this.#options.publish();
  }
}
