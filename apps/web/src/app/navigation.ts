import { batch, signal } from "@preact/signals";
import type { AnySession, GameServer, ModeName } from "@zmeika/client";
import type { Viewer } from "../features/replay/viewer.ts";
import { Attempts } from "./attempts.ts";
import { type Connect, ownName, returning } from "./joining.ts";
import { type Notice, notice } from "./notice.ts";
import { OpenRoom } from "./open-room.ts";
import {
  currentRoute,
  isRoomRoute,
  idIn,
  isSameRoute,
  KEY_SCREEN,
  LOBBY,
  PLAY,
  REPLAY,
  type RoomRoute,
  type Route,
} from "./route.ts";
import { parentOf } from "./sections.ts";
import { afterStepBack, followRoute, popTo, pushRoute, replaceRoute, routeBeneath } from "./trail.ts";

export interface ModeAddress {
  /** This word comes before a game's id in its address. */
  readonly path: string;
  readonly hasSpectators: boolean;
}

export interface NavigationOptions {
  readonly modes: Readonly<Record<ModeName, ModeAddress>>;
  /** These are the address words of the screens that are not games. */
  readonly pages: readonly string[];
  /** The address `#/play` enters a game in this way. */
  readonly play: Connect;
}

/** A page sets this while leaving it would lose a match that is played outside `room`, such as a bot's. */
export const leaveWarning = signal<(() => string) | null>(null);

/** Tracks what this tab shows: the lobby, a page, a game's join screen, a game or a replay. */
export class Navigation {
  readonly server: GameServer;
  readonly attempts = new Attempts();
  readonly route = signal<Route>(LOBBY);
  readonly room = signal<OpenRoom | null>(null);
  readonly viewer = signal<Viewer | null>(null);
  /** Back and Leave lead to this route, which is where the player came from. */
  readonly home = signal<Route>(LOBBY);
  /** This route waits while the player is asked whether to leave a game. */
  readonly leavingFor = signal<Route | null>(null);
  readonly #options: NavigationOptions;

  constructor(server: GameServer, options: NavigationOptions) {
    this.server = server;
    this.#options = options;
  }

  /** Follows the address bar. Returns a clean-up function. */
  start(): () => void {
    return followRoute((route) => this.#onAddress(route));
  }

  /** Leaves the present room only once the new one has been entered. */
  enter(connect: Connect): void {
    this.attempts.run(async (signal) => {
      const session = await connect(this.server, signal);
      if (!session) return;
      await afterStepBack();
      if (!signal.aborted) this.#push(this.routeOf(session));
      // The screen is built in a separate task, because one long task would delay a key press.
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return session.leave();
      batch(() => {
        this.#leaveRoom();
        this.viewer.value = null;
        // The server can move a waiting player into another game, even before the screen is shown.
        const showRoute = (): void => this.#push((this.route.value = this.routeOf(session)));
        const onEnd = (ending: Notice): void => {
          this.#leaveRoom();
          this.attempts.tell(ending);
        };
        showRoute();
        this.#findHome();
        this.room.value = new OpenRoom(session, onEnd, showRoute);
      });
    });
  }

  routeOf({ kind, id }: Pick<AnySession, "kind" | "id">): RoomRoute {
    return { screen: this.#options.modes[kind].path, id };
  }

  /** Leaves the room. */
  showReplay(viewer: Viewer): void {
    this.#push(REPLAY);
    this.#arrive(REPLAY, viewer);
  }

  /** Leaves the room without asking, and keeps no way back to it. */
  show(route: Route): void {
    if (!popTo(route)) replaceRoute(route);
    this.#arrive(route);
  }

  /** Shows another page in place of the present one. */
  replace(route: Route): void {
    replaceRoute(route);
    this.#arrive(route);
  }

  /** Notes in the address what the present page now shows, and leaves the page as it is. */
  amend(id: string): void {
    replaceRoute({ screen: this.route.value.screen, id });
  }

  toLobby(): void {
    this.goTo(LOBBY);
  }

  /** Goes back to where the player came from. */
  toHome(): void {
    this.goTo(this.home.value);
  }

  /** Asks first, if leaving would lose a game. */
  goTo(route: Route): void {
    if (this.room.value?.session.leavingLoses || leaveWarning.value) this.leavingFor.value = route;
    else this.#go(route);
  }

  stay(): void {
    this.leavingFor.value = null;
  }

  leave(): void {
    this.#go(this.leavingFor.value ?? LOBBY);
  }

  /** Games and replays share one entry, above a page's. So Back stays in the page, and the player can be asked first. */
  #push(route: Route): void {
    const beneath = routeBeneath();
    if (this.#isPage(currentRoute())) pushRoute(route);
    else if (beneath && this.#isPage(beneath)) replaceRoute(route);
    else {
      replaceRoute(LOBBY);
      pushRoute(route);
    }
  }

  #isPage({ screen }: Route): boolean {
    return screen === LOBBY.screen || this.#options.pages.includes(screen);
  }

  #go(route: Route): void {
    if (!popTo(route) && !isSameRoute(route, currentRoute())) pushRoute(route);
    this.#arrive(route);
  }

  #onAddress(route: Route): void {
    const session = this.room.value?.session;
    // The page is shown already if `#go` went back to it.
    if (isSameRoute(route, this.route.value)) this.#findHome();
    else if (session && isRoomRoute(route) && route.id === session.id) return;
    else if (!session?.leavingLoses && !leaveWarning.value) {
      // No address holds a replay's file, so a reload returns to the page that opened it.
      const opener = route.screen === REPLAY.screen ? routeBeneath() : null;
      if (opener && this.#isPage(opener)) this.#go(opener);
      else this.#arrive(route);
    } else {
      pushRoute(this.route.value);
      this.#findHome();
      this.leavingFor.value = route;
    }
  }

  #findHome(): void {
    const route = this.route.value;
    const beneath = routeBeneath() ?? route;
    const isWayBack = !isSameRoute(beneath, route) && (this.#isPage(beneath) || this.#isPage(route));
    this.home.value = isWayBack ? beneath : parentOf(route);
  }

  #arrive(route: Route, viewer: Viewer | null = null): void {
    const isPlay = route.screen === PLAY.screen;
    const id = isRoomRoute(route) && !isPlay ? route.id : null;
    // No address holds a replay's file, and a reload must not ask for a second quick match.
    const shown = id || viewer || this.#options.pages.includes(route.screen) ? route : LOBBY;
    if (shown !== route || route.screen === KEY_SCREEN) replaceRoute(LOBBY);
    const session = this.room.value?.session;
    batch(() => {
      this.attempts.cancel();
      const hasRivals = session?.kind === "match" && session.game.players.length > 1;
      this.attempts.tell(hasRivals && session.leavingLoses ? notice("forfeited") : null);
      this.#leaveRoom();
      this.route.value = shown;
      this.#findHome();
      this.viewer.value = viewer;
    });
    const mode = Object.values(this.#options.modes).find(({ path }) => path === route.screen);
    if (isPlay && !isRoomRoute(route)) this.enter(this.#options.play);
    else if (isPlay) this.enter((server) => server.playOnMap(idIn(route), ownName()));
    else if (id && mode) this.enter(returning(id, mode.hasSpectators, (news) => this.attempts.tell(news)));
  }

  #leaveRoom(): void {
    this.room.value?.leave();
    this.room.value = null;
    this.stay();
  }
}
