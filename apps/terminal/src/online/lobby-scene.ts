import { type LobbyView, type Outage, outageText } from "@zmeika/client";
import type { Size } from "../draw/lines.ts";
import type { Page } from "../draw/page.ts";
import { commandOf, directionOf, type Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import { commandsFor, listedIn, lobbyPage } from "./lobby-page.ts";
import { MODES } from "./modes.ts";
import type { Shell } from "./shell.ts";

export class LobbyScene implements Scene {
  /** The view is null until the server has answered. */
  view: LobbyView | null = null;
  readonly #shell: Shell;
  /** The choice is stored as an id, so that it stays on the same game when the list changes. */
  #chosenId: string | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get #chosen(): number {
    return Math.max(
      0,
      listedIn(this.view).findIndex(({ id }) => id === this.#chosenId),
    );
  }

  page(size: Size): Page {
    this.#chosenId = listedIn(this.view)[this.#chosen]?.id;
    return lobbyPage(this.#shell, this.view, this.#chosen, size);
  }

  press(key: Key): void {
    const shell = this.#shell;
    const view = this.view;
    const command = commandOf(key);
    const direction = directionOf(key);
    if (view?.status !== "connected") return;
    const { server, identity } = shell;
    const listed = listedIn(view);
    const game = listed[this.#chosen];
    if (direction === "up" || direction === "down") {
      this.#chosenId = (listed[this.#chosen + (direction === "up" ? -1 : 1)] ?? game)?.id;
    } else if (game && (command === "ENTER" || command === "v")) {
      const watch = command === "v" || identity.watch === true;
      const hasNoSeat = !game.listing.open && MODES[game.kind].hasSpectators;
      shell.enter(async (signal) => {
        const onOutage = (outage: Outage): void => shell.tell(outageText(outage));
        const ownSeat = hasNoSeat && !watch ? await server.returnTo(game.id, signal, onOutage) : null;
        if (ownSeat || signal.aborted) return ownSeat;
        return server.enter(game.id, { ...identity, watch: watch || hasNoSeat });
      });
    } else
      commandsFor(shell, view)
        .find((each) => each.key === command)
        ?.run(shell);
  }
}
