import assert from "node:assert/strict";
import { join } from "node:path";
import { keyLink } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { useStoringServer } from "../database/site.ts";
import { useFolders } from "../support/folders.ts";
import { COUNTDOWN_MS, TICK_MS } from "../support/test-server.ts";
import { useTerminals } from "./terminal.ts";

describe("the ladder in the terminal", () => {
  const open = useTerminals();
  const folderWith = useFolders();
  const site = useStoringServer(() => join(folderWith({}), "zmeika.sqlite"));
  const { server } = site;

  it("shows the best score during a run and after it, and then the records", async () => {
    const terminal = open(["play", "--server", server.origin, "--name", "Tess"]);
    await terminal.shows("b records");
    terminal.press("c");
    const [, id] = /Game (\S+)/.exec(await terminal.shows("Starting in"));
    const match = () => server.gameIn(id).match;
    server.clock.advance(COUNTDOWN_MS);
    while (match().snakes[0].body[0].x < match().apple.x) server.clock.advance(TICK_MS);
    server.room(id)["authority"].turn(server.gameIn(id).players[0].occupant, { direction: "down" });
    while (!match().outcome) server.clock.advance(TICK_MS);
    await terminal.shows("A new best score: 1.");
    terminal.press("r");
    await terminal.shows("Your best: 1");
    const other = open(["play", "--server", server.origin]);
    await other.shows("b records");
    other.press("b");
    await other.shows(/Records of classic Snake: people[^]*1 +Tess +1 /);
    other.press("m");
    await other.shows(/Achievements: 0 of 20\s+\[\.\] First win/);
  });

  it("claims a name, plays rated, blocks and reports, and shows the rating and the table", async () => {
    const terminal = open(["play", "--server", server.origin, "--name", "Tess"]);
    await terminal.shows("r play rated");
    terminal.press("r");
    await terminal.shows("Name to claim: Tess");
    terminal.press("Enter");
    await terminal.shows(/recovery code: \w{4}-\w{4}-\w{4}/);
    terminal.press("Enter");
    await terminal.shows("Looking for a rival");
    terminal.press("Escape");
    await terminal.shows(/Games at[^]*You: Tess 1500\?/);

    terminal.press("r");
    const bob = await site.named("Bob");
    const rival = await server.keep(bob.playRated({ signal: AbortSignal.timeout(45_000), onOffer() {} }));
    await terminal.shows(/, rated[^]*✓Tess[^]*Starting in/);
    server.clock.advance(COUNTDOWN_MS);
    await until(() => !terminal.screen().includes("Starting in"));
    rival.say("boo");
    await terminal.shows("✓Bob: boo");
    await rival.leave();
    await terminal.shows("Your rating: 1599? (+99)");
    terminal.type("t/report bob\r");
    await terminal.shows("Bob is reported");
    terminal.type("t/block Bob\r");
    assert.doesNotMatch(await terminal.shows("Bob is blocked"), /boo/);

    terminal.press("Escape");
    await terminal.shows("You: Tess 1599?, rank 1");
    terminal.press("l");
    await terminal.shows(/1 +Tess +1599\? +1 +1\n +2 +Bob +1401\?/);
    terminal.press("b");
    await terminal.shows(/Ladder: bots[^]*Nobody has played/);
  });

  it("becomes the player of a link, unless that has been replaced, and tells of a ban", async () => {
    const stale = open(["play", "--server", keyLink(server.origin, site.guest().key)]);
    await stale.shows("has been replaced");
    const ann = await site.named("Ann");
    const terminal = open(["play", "--server", keyLink(server.origin, ann.key)]);
    assert.ok(!(await terminal.shows("You: Ann 1500?")).includes(ann.key));
    terminal.press("m");
    await terminal.shows("Waiting for players");
    await site.operator.act({ kind: "ban", player: (await ann.account.me()).player, minutes: 5 });
    await terminal.shows(/You are banned from this server until .* UTC/);
  });
});
