import assert from "node:assert/strict";
import { Refusal, refusalFor } from "@zmeika/protocol";
import { runCli } from "@zmeika/testkit";
import { useServer } from "../support/test-server.ts";

describe("a refusal", () => {
  const server = useServer({ limits: { maxRooms: 1 } });

  it("brings its cause and params through matchmaking, beside the code and the sentence", async () => {
    await server.create();
    const message = "This server holds at most 1 games at once.";
    const cause = { code: 429, why: "serverGameLimit", params: { most: 1 } };
    await assert.rejects(server.create(), { ...cause, reason: "limit", message });
    const reply = await fetch(`${server.origin}/matchmake/create/match`, { method: "POST" });
    assert.deepEqual(await reply.json(), { ...cause, error: message });
  });

  it("brings them through the API, and in a room", async () => {
    await assert.rejects(server.client.api.game("nothing"), { why: "gameGone" });
    const session = await server.create();
    const refused = new Promise<Refusal>((resolve) => session.on("refused", resolve));
    session.say("x".repeat(201));
    const { why, params, request } = await refused;
    assert.deepEqual([why, params, request], ["badChat", { most: 200 }, "chat"]);
  });

  it("names the faulty field, and says what to do", async () => {
    for (const [options, why, sentence] of [
      [{ name: "x".repeat(21) }, "textTooLong", "Shorten name to at most 20 characters."],
      [{ speed: 99 }, "settingOutOfRange", "Set speed to a number from 2 to 30."],
      [{ sped: 9 }, "unknownField", "There is no field named sped. Check its spelling."],
      [{ key: "short" }, "badKey", "A key is 22 to 64 characters of base64url."],
      [{ watch: "yes" }, "badField", "The value of watch is missing or of the wrong kind."],
    ] as const)
      await assert.rejects(server.create(options as never), { reason: "invalid", why, sentence });
  });

  it("makes zmeika bot name the flag to change", async () => {
    for (const [flags, text] of [
      [["--name", "x".repeat(21)], "Shorten --name to at most 20 characters."],
      [["--room", "nothing"], "This game has ended, or never existed. Give another --room"],
    ] as const) {
      const bot = runCli(["bot", "--server", server.origin, ...flags]);
      assert.equal(await bot.exited, 1);
      assert.ok(bot.output().startsWith(`zmeika: ${text}`), bot.output());
    }
  });

  it("is a refusal also where its HTTP status is not that of its reason", async () => {
    await assert.rejects(server.client.api.postMap(".".repeat(100_000)), { why: "bodyTooLarge", code: 413 });
  });

  it("from a server of another release keeps its sentence, and its params stay plain text", () => {
    const data = { ...refusalFor("gameFull").toJSON(), why: "constructor", params: { name: "\x1b[2JAnn" } };
    const { why, sentence, params } = new Refusal(data as never);
    assert.deepEqual([why, sentence, params], ["unknown", data.message, { name: "[2JAnn" }]);
  });
});
