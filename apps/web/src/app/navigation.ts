import { batch, signal } from "@preact/signals";
import type { AnySession, GameServer, ModeName } from "@zmeika/client";
import type { Viewer } from "../features/replay/viewer.ts";
import { Attempts } from "./attempts.ts";
import { type Connect, returning } from "./joining.ts";
import { notice, type Notice, noticeOf } from "./notice.ts";
import { OpenRoom } from "./open-room.ts";
import {
  followRoute,
  isRoomRoute,
  LOBBY,
  PLAY,
  pushRoute,
  replaceRoute,
  REPLAY,
  type RoomRoute,
  type Route,
} from "./route.ts";

export interface ModeAddress {
  /** The word before a game's id in its address. */
  readonly path: string;
  readonly hasSpectators: boolean;
}

export interface NavigationOptions {
  readonly modes: Readonly<Record<ModeName, ModeAddress>>;
  /** What the address `#/play` asks for. */
  readonly play: Connect;
}

/** Where this tab is on its server: in the lobby, at a game's address, in the game, or watching a replay. */
export class Navigation {
  readonly server: GameServer;
  readonly attempts = new Attempts();
  readonly route = signal<Route>(LOBBY);
  readonly room = signal<OpenRoom | null>(null);
  readonly viewer = signal<Viewer | null>(null);
  readonly #options: NavigationOptions;

  constructor(server: GameServer, options: NavigationOptions) {
    this.server = server;
    this.#options = options;
  }

  /** Follows the address bar. Returns its teardown. */
  start(): () => void {
    return followRoute((route) => this.#arrive(route));
  }

  /** `record` puts the room's address into the history. */
  enter(connect: Connect, explain = noticeOf, record = pushRoute): void {
    this.attempts.run(async (signal) => {
      const session = await connect(this.server, signal);
      if (!session || signal.aborted) return session?.leave();
      const route = this.routeOf(session);
      record(route);
      batch(() => {
        this.route.value = route;
        this.room.value = new OpenRoom(session, (notice) => this.#closeRoom(notice));
      });
    }, explain);
  }

  routeOf({ kind, id }: Pick<AnySession, "kind" | "id">): RoomRoute {
    return { screen: this.#options.modes[kind].path, id };
  }

  /** Leaves the room. */
  showReplay(viewer: Viewer): void {
    // Back leads to the lobby, and not to the address of the game that was left.
    replaceRoute(LOBBY);
    pushRoute(REPLAY);
    this.#arrive(REPLAY, viewer);
  }

  toLobby(): void {
    pushRoute(LOBBY);
    this.#arrive(LOBBY);
  }

  #arrive(route: Route, viewer: Viewer | null = null): void {
    const id = isRoomRoute(route) ? route.id : null;
    // No address holds a replay's file, and a reload must not ask for a second quick match.
    const shown = id || viewer ? route : LOBBY;
    if (shown !== route) replaceRoute(shown);
    const session = this.room.value?.session;
    if (session?.id === id) return;
    batch(() => {
      this.#closeRoom(session?.leavingLoses ? notice("forfeited") : null);
      this.attempts.cancel();
      this.route.value = shown;
      this.viewer.value = viewer;
    });
    void session?.leave();
    if (route === PLAY) this.enter(this.#options.play, noticeOf, replaceRoute);
    const mode = Object.values(this.#options.modes).find(({ path }) => path === route.screen);
    if (id && mode)
      this.enter(
        returning(id, mode.hasSpectators, () => this.attempts.tell(notice("seatLost"))),
        noticeOf,
        replaceRoute,
      );
  }

  #closeRoom(notice: Notice | null): void {
    this.room.value?.close();
    this.room.value = null;
    this.attempts.tell(notice);
  }
}
