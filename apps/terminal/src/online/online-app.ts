import {
  type AnySession,
  type CommonSession,
  type GameServer,
  type ModeName,
  type Sessions,
} from "@zmeika/client";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import { ENDINGS } from "../draw/connection.ts";
import { type Size, styled } from "../draw/lines.ts";
import type { Page } from "../draw/page.ts";
import { directionOf, isCharacter, isQuit, type Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import { confirmation, type Dialog } from "./dialogs.ts";
import { LobbyScene } from "./lobby-scene.ts";
import { MODES } from "./modes.ts";
import type { OnlineOptions } from "./options.ts";
import { OwnPlayer } from "./own-player.ts";
import { failureText, type Shell } from "./shell.ts";
import { TournamentScene } from "./tournament-scene.ts";

/** A key clears a notice only after this long, or steering would hide it unread. */
const NOTICE_MS = 2000;

/** Holds the place in a game, and lays questions and refusals over whichever scene is shown. */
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
  #scene: Scene;
  #session: AnySession | null = null;
  #joining: Promise<void> | null = null;
  /** Of a join that has a scene of its own. */
  #waiting: AbortController | null = null;
  #dialog: Dialog | null = null;
  #isAskingToGo = false;
  /** When play took a prompt away from its writer. */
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
      if (view.status === "connected" && this.#lobby.view?.status !== "connected") void this.player.refresh();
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
      (this.#joining && !this.#waiting ? styled("Joining...") : page.footer);
    return { ...page, footer, notice: this.#dialog?.notice ?? this.#notice.text };
  }

  press(key: Key): void {
    if (performance.now() > this.#notice.atMs + NOTICE_MS) this.tell("");
    // Whoever was cut off in mid-sentence may not have noticed, and a `q` of theirs is no command.
    const isLeftOver = performance.now() < this.#cutOffAtMs + COUNTDOWN_SECONDS * 1000;
    if (isLeftOver && !this.#dialog && isCharacter(key) && !directionOf(key)) return;
    const dialog = this.#dialog;
    if (dialog && (key !== "CTRL_C" || this.#isAskingToGo)) {
      if (!dialog.press(key)) this.#dialog = null;
    } else if (isQuit(key))
      this.#go("Quit?", this.#quit, this.#options.quitWarning?.(this.#session?.isSeated ?? false));
    else if (key === "ESCAPE" && this.#waiting) this.#waiting.abort();
    else if (key === "ESCAPE" && this.#session) this.#go("Leave?", () => void this.leave());
    else if (!this.#joining || this.#waiting) this.#scene.press(key);
  }

  paste(text: string): void {
    this.#dialog?.paste?.(text);
  }

  attend(tournament: string | null): void {
    this.#tournament?.close();
    this.#tournament = tournament === null ? null : new TournamentScene(this, tournament);
    this.show();
  }

  show(scene: Scene = this.#tournament ?? this.#lobby): void {
    this.#scene = scene;
    this.tell("");
  }

  ask(dialog: Dialog): void {
    this.#dialog = dialog;
    this.#isAskingToGo = false;
  }

  enter(join: (signal: AbortSignal) => Promise<AnySession | null>, waiting?: Scene): void {
    if (this.#joining) return;
    const attempt = new AbortController();
    if (waiting) {
      void this.leave();
      this.show(waiting);
      this.#waiting = attempt;
    }
    this.#joining = join(attempt.signal)
      .then(
        (session) => (session ? this.#sitDown(session) : this.show()),
        (error: unknown) => {
          if (waiting) this.show();
          this.tell(failureText(error));
        },
      )
      .finally(() => (this.#joining = this.#waiting = null));
  }

  async close(): Promise<void> {
    this.#stopFollowing();
    this.#tournament?.close();
    this.#waiting?.abort();
    await this.#joining;
    await this.leave();
  }

  #sitDown(session: AnySession): void {
    this.#session = session;
    this.show(sceneOf(this, session.kind, session));
    const events: CommonSession = session;
    events.on("refused", ({ message }) => this.tell(message));
    // It rises as the countdown begins, and again as the snakes set off.
    const urgency = (): number =>
      Number(session.isUnderWay && session.isSeated) + Number(session.hasSetOff && session.isSeated);
    let before = urgency();
    events.on("change", () => {
      if (urgency() > before) this.#clearForPlay();
      before = urgency();
    });
    events.on("connection", (connection) => {
      const ending = ENDINGS[connection];
      if (ending === null || this.#session !== session) return;
      this.#session = this.#dialog = null;
      this.show();
      this.tell(session.parting?.message ?? ending);
    });
  }

  /** A prompt keeps its draft. */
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

  /** Asks first if going costs anybody anything. */
  #go(question: string, go: () => void, warning?: string | null): void {
    const loses = this.#session?.leavingLoses;
    const warnings = [loses && "Leaving now loses the match.", warning].filter(Boolean).join(" ");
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
