import { batch, signal } from "@preact/signals";
import {
  type AnySession,
  type GameServer,
  type JoinOptions,
  plainText,
  Refusal,
  type WorldOptions,
} from "@zmeika/client";
import type { RoomListener } from "./follow-session.ts";
import { type Notice, noticeOf, worldNoticeOf } from "./notice.ts";
import { preferences } from "./preferences.ts";
import { openRoom, type Room } from "./room.ts";
import { currentRoute, type Door, followRoute, LOBBY, pushRoute, type Route } from "./route.ts";
import { forgetPlace, loadPlace, type Part, type SavedPlace } from "./saved-place.ts";
import { openWorld, type WorldRoom } from "./world-room.ts";

/** Where this tab is on its server: in the lobby, at the door of a game, or in one. */
export class Visit {
  readonly server: GameServer;
  readonly route = signal(currentRoute());
  readonly room = signal<Room | WorldRoom | null>(null);
  readonly entering = signal(false);
  readonly notice = signal<Notice | null>(null);
  /** Counts moves, so that an answer which comes after the player has gone elsewhere is known as stale. */
  #move = 0;

  constructor(server: GameServer) {
    this.server = server;
  }

  /** Follows the address bar. Returns its teardown. */
  start(): () => void {
    return followRoute((route) => this.#arrive(route));
  }

  quickMatch(): void {
    void this.#enter(() => this.server.quickMatch(ownName()));
  }

  create(options: JoinOptions): void {
    void this.#enter(() => this.server.create({ ...options, ...ownName() }));
  }

  createWorld(options: WorldOptions): void {
    void this.#enter(() => this.server.createWorld({ ...options, ...ownName() }));
  }

  /** If a reload could not reach the server, the old seat may still be waiting. */
  join(door: Door): void {
    const place = loadPlace();
    const explain = door.screen === "world" ? worldNoticeOf : noticeOf;
    if (place?.id === door.id && place.seated)
      void this.#enter(() => this.#resume(door, place), place.played);
    else void this.#enter(() => this.server.enter(door.id, ownName()), null, explain);
  }

  watch(id: string): void {
    void this.#enter(() => this.server.join(id, { ...ownName(), watch: true }));
  }

  toLobby(): void {
    pushRoute(LOBBY);
    this.#arrive(LOBBY);
  }

  dismissNotice(): void {
    this.notice.value = null;
  }

  #arrive(route: Route): void {
    const door = route.screen === "lobby" ? null : route;
    const session = this.room.value?.session;
    if (session && session.id === door?.id) return;
    const forfeits = this.room.value?.leavingLoses();
    this.#move++;
    batch(() => {
      this.#closeRoom(forfeits ? { kind: "forfeited" } : null);
      this.entering.value = false;
      this.route.value = route;
    });
    void session?.leave();

    const place = loadPlace();
    if (door && place?.id === door.id) void this.#enter(() => this.#resume(door, place), place.played);
  }

  /** Where the old place is gone, a match can still be watched. A world is left to the player to join afresh. */
  async #resume({ screen }: Door, { id, ticket, seated }: SavedPlace): Promise<AnySession | null> {
    const move = this.#move;
    try {
      return await this.server.resume(ticket);
    } catch (error) {
      if (!(error instanceof Refusal) || move !== this.#move) throw error;
      forgetPlace();
      if (seated) this.notice.value = { kind: "seatLost" };
      return screen === "world" ? null : this.server.join(id, { ...ownName(), watch: true });
    }
  }

  async #enter(
    connect: () => Promise<AnySession | null>,
    played: Part | null = null,
    explain = noticeOf,
  ): Promise<void> {
    if (this.entering.value) return;
    const move = this.#move;
    this.entering.value = true;
    this.notice.value = null;
    try {
      const session = await connect();
      if (!session) return;
      if (move === this.#move) this.#settleIn(session, played);
      else await session.leave();
    } catch (error) {
      if (move === this.#move) this.notice.value = explain(error);
    } finally {
      if (move === this.#move) this.entering.value = false;
    }
  }

  #settleIn(session: AnySession, played: Part | null): void {
    const listener: RoomListener = {
      onRefused: (notice) => (this.notice.value = notice),
      onEnd: (notice) => this.#closeRoom(notice),
    };
    const room =
      session.kind === "world" ? openWorld(session, listener) : openRoom(session, played, listener);
    pushRoute(room.route);
    batch(() => {
      this.route.value = room.route;
      this.room.value = room;
    });
  }

  #closeRoom(notice: Notice | null): void {
    this.room.value?.close();
    this.room.value = null;
    this.notice.value = notice;
  }
}

/** Without a name, the server picks one. */
function ownName(): { name?: string } {
  const name = plainText(preferences.value.name);
  return name ? { name } : {};
}
