import assert from "node:assert/strict";
import type { JoinedWorld, MatchSnapshot } from "@zmeika/client";
import { buildMap, chooseSettings, createMatch, newWorldSnake, seededPlacer } from "@zmeika/rules";
import { drawBoard, drawScores, verdict } from "../src/draw/board.ts";
import { clip, type Line, styled, textOf, widthOf, wrap } from "../src/draw/lines.ts";
import { hints, layOut } from "../src/draw/page.ts";
import { offlineGame } from "../src/offline/offline-game.ts";
import { offlinePage } from "../src/offline/offline-page.ts";
import { textPrompt } from "../src/online/dialogs.ts";
import { matchPage } from "../src/online/match/match-page.ts";
import { drawWindow, worldPage } from "../src/online/world/world-page.ts";

const WINDOW = { columns: 80, rows: 24 };
const LINE = { connection: "connected", pingMs: 12 } as const;
const texts = (lines: readonly Line[]) => lines.map((line) => textOf(line).trimEnd());

describe("lines of text", () => {
  it("keep the last hint within 80 columns, by narrower gaps", () => {
    const keys = [
      "r rematch",
      "v watch",
      "b add bots",
      "x remove bots",
      "f save",
      "t chat",
      "esc back",
      "q quit",
    ];
    assert.match(textOf(clip(hints(...keys), 80)), /esc back {2}q quit$/);
  });

  it("are clipped and wrapped by columns, never within a character", () => {
    assert.equal(textOf(clip([...styled("a蛇蛇"), ...styled("b")], 4)), "a蛇");
    assert.deepEqual(texts(wrap("one two 蛇蛇蛇蛇蛇", 7)), ["one two", "蛇蛇蛇", "蛇蛇"]);
  });

  it("keep scores in a column and free of controls, whatever the names", () => {
    const { snakes } = createMatch(chooseSettings({ players: 4 }));
    const lines = drawScores(snakes, ["Ada", "蛇".repeat(20), "👩‍👩‍👧é", "\x1b[2J\nx"], 0);
    assert.deepEqual(new Set(lines.map(widthOf)), new Set([22]));
    assert.doesNotMatch(texts(lines).join(""), /\p{Cc}/u);
  });

  it("show the end of what is being typed", () => {
    const prompt = textPrompt("Say:", 8, () => assert.fail("Nothing was entered"));
    for (const key of [..."abcdefghij", "LEFT", "BACKSPACE", "蛇"]) prompt.press(key);
    assert.equal(textOf(prompt.footer(11)), "Say: efg蛇_");
  });
});

describe("a match in text", () => {
  const match = createMatch(chooseSettings({}));
  const game: MatchSnapshot = {
    phase: "waiting",
    round: 1,
    startsAt: 0,
    spectators: 0,
    private: false,
    closing: false,
    saved: false,
    paused: false,
    host: "",
    chat: [1, 2, 3, 4, 5].map((id) => ({
      id,
      player: "a",
      unnamed: false,
      name: "Ada",
      seat: 0,
      text: `${"word ".repeat(38)}end${id}`,
    })),
    players: [],
    kept: [],
    queue: [],
    mostBots: 2,
    matchId: "m",
    arranged: false,
    label: "",
    match,
    result: null,
  };
  const screen = (banner: string[], ofSession: object = {}, ofView: object = {}) => {
    const session = {
      ...LINE,
      id: "abc",
      seat: 0,
      mayTakeSeat: false,
      mayFillWithBots: true,
      removableBots: [],
      result: null,
      wantRematch: [],
      wantToPlay: [],
      rivalsGone: [],
      isOut: false,
      chat: game.chat,
      ...ofSession,
    };
    const view = { session, game, resultSeat: null, secondsToStart: 0, secondsKept: null, banner, ...ofView };
    return texts(layOut(matchPage(view, WINDOW), WINDOW)).join("\n");
  };

  it("tells a player who was away at the end why they lost, and how long their seat is kept", () => {
    const ada = { seat: 0, name: "Ada", score: 3, apples: 3, left: true, won: false, awayAtEnd: true };
    const text = screen(
      [],
      { seat: null, result: { reason: "last-standing", standings: [ada] } },
      { game: { ...game, kept: [ada] }, resultSeat: 0, secondsKept: 12 },
    )
      .replace(/^#.*#/gm, "")
      .replace(/\s+/g, " ");
    assert.match(text, /You were away when time ran out.*Your seat is kept for 12 s more/);
  });

  it("tells the reader of a result who is waiting to play", () => {
    const result = { reason: "time", standings: [] };
    assert.match(screen([], { seat: null, result, wantToPlay: [{ name: "Cat" }] }), /Cat is waiting to play/);
  });

  it("follows the own snake on a field that is larger than the window, and points to the apple", () => {
    const rows = texts(drawBoard(createMatch(chooseSettings({ width: 100, height: 100 })), 1, WINDOW));
    assert.deepEqual([rows.length, rows[0].slice(0, 2), rows.at(-1)?.length], [23, "@?", 53]);
    assert.match(rows.join(), /2<\[\]\[\]#/);
  });

  it("tells the own snake from a rival without colour", () => {
    const rows = texts(drawBoard(match, 0, WINDOW));
    assert.match(rows[3], /^# \[\]\[\]1>\. /);
    assert.match(rows[19], /2<\(\)\(\)#$/);
    assert.equal(rows[11].indexOf("@"), 22);
  });

  it("fits a server's usual field and the newest chat into 80 x 24", () => {
    assert.equal(screen([]).match(/^#/gm)?.length, 23);
    assert.match(screen([]), /end5/);
  });

  it("shows a QR code whole or not at all, and the address either way", () => {
    for (const [rows, shown] of [
      [17, 17],
      [23, 23],
      [24, 0],
    ]) {
      const text = screen(["http://10.0.0.2:2567", ...Array<string>(rows).fill("█ ▀".repeat(11))]);
      assert.equal(text.match(/^█/gm)?.length ?? 0, shown);
      assert.match(text, /http:\/\/10\.0\.0\.2:2567/);
    }
  });

  it("counts down on an apple that is about to move, and says so", () => {
    const shown = (appleMovesIn: number | null) =>
      texts(layOut(offlinePage({ ...match, appleMovesIn }, "easy", false, WINDOW), WINDOW)).join("\n");
    assert.match(shown(3), /The apple is about to move[^]*@3/);
    assert.match(shown(12), /The apple is about to move[^]*@!/);
    assert.doesNotMatch(shown(null), /apple|@\S/);
  });

  it("names the winner, or a draw", () => {
    const verdicts = [[0], [1], [0, 1]].map((winners) => verdict(winners, ["Ada", "Bob"], 0));
    assert.deepEqual(verdicts, ["You win!", "Bob wins.", "A draw: Ada, Bob."]);
  });

  it("stands still offline until it is started, and skips no ticks after a stall", () => {
    const offline = offlineGame({ settings: match.settings, map: null, level: "easy" }, seededPlacer(1));
    offline.advance(5000);
    assert.equal(offline.match.tick, 0);
    offline.resume(5000);
    offline.advance(60_000);
    assert.equal(offline.match.tick, 1);
  });
});

describe("a world in text", () => {
  const ground = { name: "yard", width: 20, height: 20, hunterStarts: [], spawn: null, safe: [] };
  const game: JoinedWorld = {
    name: "Den",
    mostBots: 5,
    unnamed: false,
    map: buildMap({ ...ground, walls: [{ x: 0, y: 0 }] }),
    tick: 9,
    startsAt: 0,
    host: "",
    players: ["Ada", "Bob"].map((name, level) => ({
      number: level + 1,
      name,
      level,
      occupant: name,
      player: name,
      unnamed: false,
      bot: false,
      serverBot: false,
      deaths: 0,
      away: false,
    })),
    you: {
      own: { ...newWorldSnake(1, { x: 3, y: 3 }), body: [{ x: 3, y: 3 }], facing: "up" },
      settledMove: 0,
      // The last cell lies in the margin, which is known but not shown.
      glimpses: [{ number: 2, body: [7, 8, 9].map((x) => ({ x, y: 3 })), facing: "left", struckOn: 9 }],
      remains: [{ cell: { x: 1, y: 0 }, fadeOn: 99 }],
      messages: [1, 2, 3, 4, 5].map((id) => ({
        id,
        kind: "chat",
        from: { player: "Bob", name: "Bob", unnamed: false },
        to: null,
        text: "word ".repeat(40),
      })),
    },
  };

  it("is a window of 11 x 9 cells round the head", () => {
    const rows = texts(drawWindow(game));
    assert.equal(rows.length, 9);
    assert.deepEqual(rows.slice(0, 2), ["# # # # # # # # # # #", "# # X & . . . . . . ."]);
    assert.equal(rows[4], "# # . . . 1^. . * 2<2");
  });

  it("has the leader and five messages below it, however long they are", () => {
    const rows = texts(
      layOut(
        worldPage({ ...LINE, game, chat: game.you.messages, mayAddBot: true, removableBots: [2] }, WINDOW),
        WINDOW,
      ),
    );
    assert.equal(rows[12], "Leader (level 1): Bob");
    assert.equal(rows.slice(13).filter((row) => row.startsWith("Bob: ")).length, 5);
    assert.match(rows[23], /q quit$/);
  });
});
