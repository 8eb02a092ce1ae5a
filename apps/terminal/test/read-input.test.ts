import assert from "node:assert/strict";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { chooseSettings, seededPlacer } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { commandOf } from "../src/keys.ts";
import { offlineGame } from "../src/offline/offline-game.ts";
import { readInput } from "../src/read-input.ts";

describe("a terminal's input", () => {
  function listen() {
    const input = new PassThrough();
    const heard = [] as string[];
    readInput(input, { press: (key) => heard.push(key), paste: (text) => heard.push(`paste ${text}`) });
    const send = async (...chunks: (string | Buffer)[]) => {
      for (const chunk of chunks) {
        input.write(chunk);
        await setImmediate();
      }
    };
    return { send, heard };
  }

  it("joins an arrow or a letter that arrives in pieces, and takes a lone Escape for itself", async () => {
    const { send, heard } = listen();
    const letter = Buffer.from("ы");
    await send(
      "\x1b",
      "[D",
      "\x1b",
      "O",
      "A",
      letter.subarray(0, 1),
      letter.subarray(1),
      "\x1bd",
      "\x03",
      "\x7f",
      " ",
      "\x1b",
    );
    await until(() => heard.includes("ESCAPE"));
    assert.deepEqual(heard, ["LEFT", "UP", "ы", "CTRL_C", "BACKSPACE", " ", "ESCAPE"]);
  });

  it("takes an Escape that another key follows closely for two keys", async () => {
    const { send, heard } = listen();
    await send("\x1b", "w", "\x1b", "\x1b[A");
    assert.deepEqual(heard, ["ESCAPE", "w", "ESCAPE", "UP"]);
  });

  it("gives a marked paste as text, and a line break within a burst as no Enter", async () => {
    const { send, heard } = listen();
    await send("\x1b[200~hello\r", "one q\x1b[201~", "a\rq\r");
    assert.deepEqual(heard, ["paste hello\rone q", "a", "LINE_BREAK", "q", "ENTER"]);
  });

  it("has the same commands in the Russian layout", () => {
    assert.deepEqual([..."цфывЙзе"].map(commandOf), [..."wasdqpt"]);
  });
});

describe("offline play", () => {
  it("leaves a whole tick to steer in after a stall", () => {
    const game = offlineGame(
      { settings: chooseSettings({ players: 1 }), map: null, level: "easy" },
      seededPlacer(1),
    );
    game.resume(0);
    const ticks = [2000, 2025, 2124, 2125].map((nowMs) => {
      game.advance(nowMs);
      return game.match.tick;
    });
    assert.deepEqual(ticks, [1, 1, 1, 2]);
  });
});
