import { type ListedGame, type LobbyView, type ModeName, MOST_LISTED } from "@zmeika/client";
import {
  choiceRow,
  clip,
  fit,
  untrusted,
  type Line,
  type Size,
  styled,
  widthOf,
  wrap,
} from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";
import { LadderScene } from "./ladder-scene.ts";
import type { LobbyCommand, TerminalMode } from "./mode.ts";
import { MODES } from "./modes.ts";
import { RecordsScene } from "./records/records-scene.ts";
import type { Shell } from "./shell.ts";

/** A spectator gets no commands for modes that have no spectators. */
export function commandsFor(shell: Shell, lobby: LobbyView | null): LobbyCommand[] {
  if (lobby?.status !== "connected") return [];
  const ofModes = Object.values(MODES).flatMap((mode) =>
    mode.hasSpectators || !shell.identity.watch ? mode.commands(lobby, shell) : [],
  );
  const ladder = {
    key: "l",
    hint: "ladder",
    isAtTop: true,
    run: () => shell.show(new LadderScene(shell)),
  };
  const records = { ...ladder, key: "b", hint: "records", run: () => shell.show(new RecordsScene(shell)) };
  return shell.player.me ? [...ofModes, ladder, records] : ofModes;
}

/** These rows hold the title, a notice and the footer. */
const OTHER_ROWS = 3;

export function listedIn(lobby: LobbyView | null): readonly ListedGame[] {
  return lobby?.status === "connected" ? lobby.games : [];
}

/** `lobby` is null until the server has answered. */
export function lobbyPage(
  shell: Shell,
  lobby: LobbyView | null,
  chosen: number,
  { columns, rows }: Size,
): Page {
  const listed = listedIn(lobby);
  const own = shell.player.summary && `You: ${shell.player.summary}`;
  const hintsOf = (atTop: boolean): string[] =>
    commandsFor(shell, lobby)
      .filter(({ isAtTop = false }) => isAtTop === atTop)
      .map(({ key, hint }) => `${key} ${hint}`);
  const keys = hints(...hintsOf(true));
  const joined = [...untrusted(own), ...styled(own && "   "), ...keys];
  const top = own && widthOf(joined) > columns ? [untrusted(own), keys] : [joined];
  const room = Math.max(1, rows - OTHER_ROWS - top.length);
  const first = Math.max(0, chosen - room + 1);
  const list = listed
    .slice(first, first + room)
    .map((each, row) => choiceRow(drawListed(each), first + row === chosen));
  const total = listed.length < MOST_LISTED ? listed.length : `the first ${MOST_LISTED}`;
  const count = listed.length > room ? ` (${chosen + 1} of ${total})` : "";
  const main = [
    untrusted(`Games at ${shell.server.origin}${count}`, "bold", "green"),
    ...top,
    ...(list.length > 0 ? list : wrap(whyEmpty(lobby), columns)),
  ];
  return {
    main: main.map((line) => clip(line, columns)),
    footer: hints("enter join", "v watch", ...hintsOf(false), "q quit"),
  };
}

function whyEmpty(lobby: LobbyView | null): string {
  if (!lobby) return "Connecting...";
  return lobby.status === "connected"
    ? "No games yet. Start one."
    : "No Zmeika server answers at this address. Trying again...";
}

function drawListed<Mode extends ModeName>({ kind, listing }: ListedGame<Mode>): Line {
  const mode: TerminalMode<Mode> = MODES[kind];
  const { closed, about } = mode.describe(listing);
  return [
    ...fit(styled(mode.title), 7),
    ...fit(untrusted(listing.seats), 5),
    ...fit(listing.open ? styled("open", "green") : untrusted(closed, "dim"), 10),
    ...fit(untrusted(about), 24),
    ...styled(" "),
    ...untrusted(listing.names.join(", ")),
  ];
}
