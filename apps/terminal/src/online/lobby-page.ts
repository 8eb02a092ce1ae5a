import { clockText, type ListedGame, type ListedWorld, type LobbyView } from "@zmeika/client";
import { clip, fit, foreign, type Line, type Size, styled, wrap } from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";

export type Listed = ListedGame | ListedWorld;

/** The title, the blank row under it, a notice and the footer. */
const OTHER_ROWS = 4;

export function listedIn(lobby: LobbyView | null): Listed[] {
  return lobby?.status === "connected" ? [...lobby.games, ...lobby.worlds] : [];
}

/** `lobby` is null until the server has answered. */
export function lobbyPage(
  origin: string,
  lobby: LobbyView | null,
  chosen: number,
  { columns, rows }: Size,
): Page {
  const listed = listedIn(lobby);
  const room = Math.max(1, rows - OTHER_ROWS);
  const first = Math.max(0, chosen - room + 1);
  const list = listed
    .slice(first, first + room)
    .map((each, row) => choiceRow(drawListed(each), first + row === chosen));
  const count = listed.length > room ? ` (${chosen + 1} of ${listed.length})` : "";
  const main = [
    foreign(`Games at ${origin}${count}`, "bold", "green"),
    [],
    ...(list.length > 0 ? list : wrap(whyEmpty(lobby), columns)),
  ];
  return {
    main: main.map((line) => clip(line, columns)),
    footer: hints("enter join", "v watch", "m quick match", "n new match", "o new world", "q quit"),
  };
}

export function choiceRow(line: Line, isChosen: boolean): Line {
  if (!isChosen) return [...styled("  "), ...line];
  return [...styled("> "), ...line].flatMap(({ text }) => styled(text, "inverse"));
}

function whyEmpty(lobby: LobbyView | null): string {
  if (!lobby) return "Connecting...";
  return lobby.status === "connected"
    ? "No games yet. Start one."
    : "No Zmeika server answers there. Trying again...";
}

function drawListed(listed: Listed): Line {
  const [kind, state, about] =
    "world" in listed
      ? ["World", listed.open ? "open" : "full", listed.world]
      : [
          "Match",
          listed.open ? "open" : listed.phase,
          `${listed.map || `${listed.width}x${listed.height}`} ${clockText(listed.duration)} speed ${listed.speed}`,
        ];
  return [
    ...styled(`${kind}  `),
    ...fit(foreign(listed.seats), 5),
    ...fit(foreign(state, listed.open ? "green" : "dim"), 10),
    ...fit(foreign(about), 24),
    ...styled(" "),
    ...foreign(listed.names.join(", ")),
  ];
}
