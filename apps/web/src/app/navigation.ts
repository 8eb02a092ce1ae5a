import { batch, signal } from "@preact/signals";
import {
  type AnySession,
  type GameServer,
  type MatchOptions,
  plainText,
  Refusal,
  type WorldOptions,
} from "@zmeika/client";
import { openMatch, type OpenMatch } from "../features/match/open-match.ts";
import { download, type ReplayFile } from "../features/replay/replay-file.ts";
import type { Viewer } from "../features/replay/viewer.ts";
import type { RoomListener } from "../features/room/follow-session.ts";
import { openWorld, type OpenWorld } from "../features/world/open-world.ts";
import { type Notice, noticeOf, replayNoticeOf, worldNoticeOf } from "./notice.ts";
import { preferences } from "./preferences.ts";
import {
  currentRoute,
  followRoute,
  isRoomRoute,
  LOBBY,
  pushRoute,
  replaceRoute,
  REPLAY,
  type RoomRoute,
  type Route,
} from "./route.ts";
import { forgetPlace, loadPlace, type Part, type SavedPlace } from "./saved-place.ts";

interface Entry {
  readonly played?: Part | null;
  readonly explain?: typeof noticeOf;
  /** Puts the room's address into the history. */
  readonly record?: typeof pushRoute;
}

/** Where this tab is on its server: in the lobby, at the door of a game, in one, or watching a replay. */
export class Navigation {
  readonly server: GameServer;
  readonly route = signal(currentRoute());
  readonly room = signal<OpenMatch | OpenWorld | null>(null);
  readonly viewer = signal<Viewer | null>(null);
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
    this.#enter(() => this.server.joinOrCreate("match", ownName()));
  }

  create(options: MatchOptions): void {
    this.#enter(() => this.server.create("match", { ...options, ...ownName() }));
  }

  createWorld(options: WorldOptions): void {
    this.#enter(() => this.server.create("world", { ...options, ...ownName() }));
  }

  /** If a reload could not reach the server, the old seat may still be waiting. */
  join(door: RoomRoute): void {
    const place = loadPlace();
    const explain = door.screen === "world" ? worldNoticeOf : noticeOf;
    if (place?.id === door.id && place.seated)
      this.#enter(() => this.#resume(door, place), { played: place.played });
    else this.#enter(() => this.server.enter(door.id, ownName()), { explain });
  }

  watch(id: string): void {
    this.#enter(() => this.server.join("match", id, { ...ownName(), watch: true }));
  }

  /** Leaves the room, once the replay has proved sound. */
  watchReplay(read: () => Promise<ReplayFile>): void {
    void this.#attempt(async (isWanted) => {
      const [file, { Viewer }] = await Promise.all([read(), import("../features/replay/viewer.ts")]);
      if (!isWanted()) return;
      const viewer = new Viewer(file);
      // Back leads to the lobby, and not to the door of the game that was left.
      replaceRoute(LOBBY);
      pushRoute(REPLAY);
      this.#arrive(REPLAY, viewer);
    }, replayNoticeOf);
  }

  saveReplay(read: () => Promise<ReplayFile>): void {
    void this.#attempt(async () => download(await read()), replayNoticeOf);
  }

  toLobby(): void {
    pushRoute(LOBBY);
    this.#arrive(LOBBY);
  }

  dismissNotice(): void {
    this.notice.value = null;
  }

  #arrive(route: Route, viewer: Viewer | null = null): void {
    const door = isRoomRoute(route) ? route : null;
    // No address holds a replay's file, and a reload must not ask for a second quick match.
    const shown = door || viewer ? route : LOBBY;
    if (shown.screen !== route.screen) replaceRoute(shown);
    const session = this.room.value?.session;
    if (session && session.id === door?.id) return;
    const forfeits = this.room.value?.leavingLoses();
    this.#move++;
    batch(() => {
      this.#closeRoom(forfeits ? { kind: "forfeited" } : null);
      this.entering.value = false;
      this.route.value = shown;
      this.viewer.value = viewer;
    });
    void session?.leave();

    const place = loadPlace();
    if (door && place?.id === door.id) this.#enter(() => this.#resume(door, place), { played: place.played });
    if (route.screen === "play")
      this.#enter(() => this.server.joinOrCreate("match", ownName()), { record: replaceRoute });
  }

  /** Where the old place is gone, a match can still be watched. A world is left to the player to join afresh. */
  async #resume({ screen }: RoomRoute, { id, ticket, seated }: SavedPlace): Promise<AnySession | null> {
    const move = this.#move;
    try {
      return await this.server.resume(ticket);
    } catch (error) {
      if (!(error instanceof Refusal) || move !== this.#move) throw error;
      forgetPlace();
      if (seated) this.notice.value = { kind: "seatLost" };
      return screen === "world" ? null : this.server.join("match", id, { ...ownName(), watch: true });
    }
  }

  #enter(
    connect: () => Promise<AnySession | null>,
    { played = null, explain = noticeOf, record = pushRoute }: Entry = {},
  ): void {
    void this.#attempt(async (isWanted) => {
      const session = await connect();
      if (session && isWanted()) this.#settleIn(session, played, record);
      else await session?.leave();
    }, explain);
  }

  /** One at a time. A failure becomes a notice, unless the player has gone elsewhere. */
  async #attempt(act: (isWanted: () => boolean) => Promise<void>, explain: typeof noticeOf): Promise<void> {
    if (this.entering.value) return;
    const move = this.#move;
    const isWanted = (): boolean => move === this.#move;
    this.entering.value = true;
    this.notice.value = null;
    try {
      await act(isWanted);
    } catch (error) {
      if (isWanted()) this.notice.value = explain(error);
    } finally {
      if (isWanted()) this.entering.value = false;
    }
  }

  #settleIn(session: AnySession, played: Part | null, record: typeof pushRoute): void {
    const listener: RoomListener = {
      onRefused: (notice) => (this.notice.value = notice),
      onEnd: (notice) => this.#closeRoom(notice),
    };
    const room =
      session.kind === "world" ? openWorld(session, listener) : openMatch(session, played, listener);
    record(room.route);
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
