import {
  type AnySession,
  type CommonSession,
  endingText,
  type GameServer,
  type MapChoice,
  type ModeName,
  outageText,
  pauseText,
  type Sessions,
} from "@zmeika/client";
import { COUNTDOWN_SECONDS, isClassic } from "@zmeika/rules";
import { type Size, styled } from "../draw/lines.ts";
import type { Page } from "../draw/page.ts";
import { directionOf, isCharacter, isQuit, type Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import { confirmation, type Dialog } from "./dialogs.ts";
import { LobbyScene } from "./lobby-scene.ts";
import { MODES } from "./modes.ts";
import { OwnPlayer } from "./own-player.ts";
import { noticeFor, type Shell } from "./shell.ts";
import { TournamentScene } from "./tournament-scene.ts";

/** A key press clears a notice only after this time, so that steering does not hide an unread notice. */
const NOTICE_MS = 2000;

export interface OnlineOptions {
  readonly server: string;
  /** The key is the player's secret for that server. */
  readonly key: string;
  readonly name?: string | undefined;
  /** The program joins the match or world with this id at once. */
  readonly room?: string | undefined;
  /** The program opens the live tournament with this id. */
  readonly tournament?: string | undefined;
  /** The program joins a game on this map at once. */
  readonly map?: MapChoice | undefined;
  readonly watch?: boolean | undefined;
  /** If this is true, the program takes any free seat at once, or creates a game. */
  readonly quickMatch?: boolean | undefined;
  /** The program starts a run of today's challenge at once, or a practice of this date's. */
  readonly daily?: true | string | undefined;
  readonly classic?: boolean | undefined;
  /** The banner is an address and the lines of its QR code. It is shown while waiting for players. */
  readonly banner?: readonly string[] | undefined;
  /** Returns a warning that the user must confirm before quitting, or null. */
  readonly quitWarning?: ((isSeated: boolean) => string | null) | undefined;
}

/** An OnlineApp holds the session in a game, and draws questions and refusals over the current scene. */
export class OnlineApp implements Scene, Shell {
  readonly server: GameServer;
  readonly player: OwnPlayer;
  readonly identity: Shell["identity"];
  readonly banner: readonly string[];
  readonly #options: OnlineOptions;
  readonly #quit: () => void;
  readonly #lobby: LobbyScene;
  readonly #stopFollowing: () => void;
  #tournament: TournamentScene | null = null;
  #base: Scene | null = null;
  #scene: Scene;
  #session: AnySession | null = null;
  #joining: Promise<void> | null = null;
  /** This controller cancels the join. */
  #attempt: AbortController | null = null;
  /** The join shows a waiting scene. */
  #isWaiting = false;
  #dialog: Dialog | null = null;
  #isAskingToGo = false;
  /** This is when the start of a match last closed a prompt. */
  #cutOffAtMs = -Infinity;
  #notice = { text: "", atMs: 0 };

  constructor(server: GameServer, options: OnlineOptions, quit: () => void) {
    this.server = server;
    this.player = new OwnPlayer(server);
    this.identity = { name: options.name, watch: options.watch };
    this.banner = options.banner ?? [];
    this.#options = options;
    this.#quit = quit;
    this.#scene = this.#lobby = new LobbyScene(this);
    this.#stopFollowing = server.followLobby((view) => {
      if (view.status === "connected" && this.#lobby.view?.status !== "connected")
        void this.player.refresh().then(() => this.player.news && this.tell(this.player.news));
      this.#lobby.view = view;
    });
  }

  get session(): AnySession | null {
    return this.#session;
  }

  get isJoining(): boolean {
    return this.#joining !== null;
  }

  page(size: Size, nowMs: number): Page {
    const page = this.#scene.page(size, nowMs);
    const footer =
      this.#dialog?.footer(size.columns) ??
      (this.#joining && !this.#isWaiting ? styled("Joining...") : page.footer);
    return {
      ...page,
      footer,
      notice: this.#dialog?.notice ?? this.#interruption(nowMs) ?? this.#notice.text,
    };
  }

  press(key: Key): void {
    if (performance.now() > this.#notice.atMs + NOTICE_MS) this.tell("");
    // A player whose prompt was closed may still be typing, so a `q` must not quit the program.
    const isLeftOver = performance.now() < this.#cutOffAtMs + COUNTDOWN_SECONDS * 1000;
    if (isLeftOver && !this.#dialog && isCharacter(key) && !directionOf(key)) return;
    const dialog = this.#dialog;
    if (dialog && (key !== "CTRL_C" || this.#isAskingToGo)) {
      if (!dialog.press(key)) this.#dialog = null;
    } else if (isQuit(key))
      this.#go("Quit?", this.#quit, this.#options.quitWarning?.(this.#session?.isSeated ?? false));
    else if (key === "ESCAPE" && this.#attempt) this.#attempt.abort();
    else if (key === "ESCAPE" && this.#session) this.#go("Leave?", () => void this.leave());
    else if (!this.#joining || this.#isWaiting) this.#scene.press(key);
  }

  paste(text: string): void {
    this.#dialog?.paste?.(text);
  }

  attend(tournament: string | null): void {
    this.#tournament?.close();
    this.#tournament = tournament === null ? null : new TournamentScene(this, tournament);
    this.show();
  }

  stayAt(scene: Scene | null): void {
    this.#base = scene;
    this.show();
  }

  show(scene: Scene = this.#tournament ?? this.#base ?? this.#lobby): void {
    this.#scene = scene;
    this.tell("");
  }

  ask(dialog: Dialog): void {
    this.#dialog = dialog;
    this.#isAskingToGo = false;
  }

  enter(join: (signal: AbortSignal) => Promise<AnySession | null>, waiting?: Scene): void {
    if (this.#joining) return;
    const attempt = (this.#attempt = new AbortController());
    this.#isWaiting = waiting !== undefined;
    if (waiting) {
      void this.leave();
      this.show(waiting);
    }
    this.#joining = join(attempt.signal)
      .then(
        (session) => (session ? this.#sitDown(session) : this.show()),
        (error: unknown) => {
          if (waiting) this.show();
          this.tell(noticeFor(error));
        },
      )
      .finally(() => (this.#joining = this.#attempt = null));
  }

  async close(): Promise<void> {
    this.#stopFollowing();
    this.#tournament?.close();
    this.#attempt?.abort();
    await this.#joining;
    await this.leave();
  }

  #interruption(nowMs: number): string | null {
    const outage = this.#session?.outage;
    const pause = this.#session?.pause(nowMs);
    if (outage) return outageText(outage);
    return pause ? pauseText(pause) : null;
  }

  #sitDown(session: AnySession): void {
    this.#session = session;
    this.show(sceneOf(this, session.kind, session));
    const events: CommonSession = session;
    events.on("refused", (refusal) => this.tell(noticeFor(refusal)));
    // The urgency rises when the countdown begins, and again when the snakes start to move, also after a pause.
    const urgency = (): number =>
      session.isSeated
        ? Number(session.isUnderWay && !session.pause()?.waitingFor.length) +
          Number(session.hasSetOff && !session.game.paused)
        : 0;
    let before = urgency();
    events.on("change", () => {
      if (urgency() > before) this.#clearForPlay();
      before = urgency();
    });
    events.on("connection", () => {
      const ending = endingText(session);
      if (ending === null || this.#session !== session) return;
      this.#session = this.#dialog = null;
      this.show();
      this.tell(ending);
    });
  }

  /** Closes the open dialog, so that the player can steer. A prompt keeps its draft. */
  #clearForPlay(): void {
    if (this.#dialog?.press("ESCAPE") !== false) return;
    this.#dialog = null;
    this.#cutOffAtMs = performance.now();
  }

  async leave(): Promise<void> {
    const session = this.#session;
    this.#session = null;
    this.show();
    await session?.leave();
  }

  /** Leaves or quits, but asks first if that would lose a match or a level, or end other people's games. */
  #go(question: string, go: () => void, warning?: string | null): void {
    const session = this.#session;
    const isRun = session?.kind === "match" && isClassic(session.game.match.settings);
    const loss =
      session?.leavingLoses &&
      (isRun ? "Leaving ends the run. Your score stands." : MODES[session.kind].leavingWarning);
    const warnings = [loss, warning].filter(Boolean).join(" ");
    if (warnings === "") go();
    else {
      this.#dialog?.press("ESCAPE");
      this.ask(confirmation(warnings, question, go));
      this.#isAskingToGo = true;
    }
  }

  tell(text: string): void {
    this.#notice = { text, atMs: performance.now() };
  }
}

function sceneOf<Mode extends ModeName>(shell: Shell, mode: Mode, session: Sessions[Mode]): Scene {
  return MODES[mode].scene(shell, session);
}
