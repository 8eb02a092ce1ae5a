import { batch, signal } from "@preact/signals";
import { type GameServer, type JoinOptions, plainText, Refusal, type Session } from "@zmeika/client";
import { type Notice, noticeOf } from "./notice.ts";
import { preferences } from "./preferences.ts";
import { isSeated } from "./room-view.ts";
import { openRoom, type Room } from "./room.ts";
import { currentRoute, followRoute, LOBBY, pushRoute, type Route } from "./route.ts";
import { forgetPlace, loadPlace, type Part, type SavedPlace } from "./saved-place.ts";

/** Where this tab is on its server: in the lobby, at the door of a game, or in one. */
export class Visit {
  readonly server: GameServer;
  readonly route = signal(currentRoute());
  readonly room = signal<Room | null>(null);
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

  /** If a reload could not reach the server, the old seat may still be waiting. */
  join(id: string): void {
    const place = loadPlace();
    if (place?.id === id && place.seated) void this.#enter(() => this.#resume(place), place.played);
    else void this.#enter(() => this.server.join(id, ownName()));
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
    const id = route.screen === "game" ? route.id : null;
    const session = this.room.value?.session;
    if (session?.id === id) return;
    const forfeits = session && isSeated(session) && session.game.phase === "running";
    this.#move++;
    batch(() => {
      this.#closeRoom(forfeits ? { kind: "forfeited" } : null);
      this.entering.value = false;
      this.route.value = route;
    });
    void session?.leave();

    const place = loadPlace();
    if (place?.id === id) void this.#enter(() => this.#resume(place), place.played);
  }

  /** Where the old place is gone, the game can still be watched. */
  async #resume({ id, ticket, seated }: SavedPlace): Promise<Session> {
    const move = this.#move;
    try {
      return await this.server.resume(ticket);
    } catch (error) {
      if (!(error instanceof Refusal) || move !== this.#move) throw error;
      forgetPlace();
      if (seated) this.notice.value = { kind: "seatLost" };
      return this.server.join(id, { ...ownName(), watch: true });
    }
  }

  async #enter(connect: () => Promise<Session>, played: Part | null = null): Promise<void> {
    if (this.entering.value) return;
    const move = this.#move;
    this.entering.value = true;
    this.notice.value = null;
    try {
      const session = await connect();
      if (move === this.#move) this.#settleIn(session, played);
      else await session.leave();
    } catch (error) {
      if (move === this.#move) this.notice.value = noticeOf(error);
    } finally {
      if (move === this.#move) this.entering.value = false;
    }
  }

  #settleIn(session: Session, played: Part | null): void {
    const route: Route = { screen: "game", id: session.id };
    pushRoute(route);
    batch(() => {
      this.route.value = route;
      this.room.value = openRoom(session, played, {
        onRefused: (notice) => (this.notice.value = notice),
        onEnd: (notice) => this.#closeRoom(notice),
      });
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
