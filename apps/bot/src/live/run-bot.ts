import {
  type AnySession,
  failureText,
  GameServer,
  invitedRoom,
  type MapChoice,
  newKey,
  type Options,
  type PlaceName,
  refusalFor,
  idInEntryCode,
} from "@zmeika/client";
import { isGameGone, playRooms } from "@zmeika/runner";
import { type BrainOptions, findBrain } from "../brains/find-brain.ts";
import { refuse } from "../brains/refuse.ts";
import { splitName } from "../brains/names.ts";
import { tryBrain } from "../brains/try-brain.ts";
import type { BrainSource } from "../drivers/create-driver.ts";
import { modeOf } from "../modes.ts";
import { prepareFolder } from "../records/replay-files.ts";
import { ladderEntry } from "./ladder-entry.ts";
import type { BotOptions, Entry, Run } from "./mode.ts";
import { playTournament } from "./tournament-entry.ts";

export interface BotCommand extends BotOptions, Omit<BrainOptions, "signal" | "warn"> {
  readonly server: string;
  /** Without a key, the bot is a new guest in each game. */
  readonly key?: string | undefined;
  /** Returns the saved key of the bot with this name. The ladder, tournaments and daily runs use it when no key is given. */
  readonly keptKey?: (name: string) => string;
  readonly name?: string | undefined;
  readonly brain: string;
  /**
   * A command has at most one of these: a game's id, a world's name, the options of a new match, the ladder, a daily
   * run, or a tournament's id or link. Without any of them, the bot joins open matches.
   */
  readonly room?: string | undefined;
  readonly world?: Options["world"] | undefined;
  readonly create?: Options["match"] | undefined;
  /** The bot uses this map for a world or a match that it opens. */
  readonly map?: MapChoice | undefined;
  readonly place?: PlaceName | undefined;
  readonly ladder?: boolean | undefined;
  readonly daily?: true | string | undefined;
  readonly tournament?: string | undefined;
}

export async function runBot(command: BotCommand): Promise<void> {
  const { world, create, daily, ladder = false, replays } = command;
  const { brain, name: given } = splitName(command.brain);
  const entry = { name: command.name ?? given, place: command.place };
  const linked = world || create || ladder || daily !== undefined ? null : invitedRoom(command.server);
  const tournament =
    command.tournament ??
    (linked?.screen === "tournament" && command.room === undefined ? linked.id : undefined);
  // Nameless entrants on one machine must not all be the same player.
  const isRanked = tournament !== undefined || daily !== undefined;
  const isKept = ladder || (isRanked && entry.name !== undefined);
  const key = command.key ?? (isKept ? command.keptKey?.(entry.name ?? "") : isRanked ? newKey() : undefined);
  const server = new GameServer(command.server, { key, bot: true });
  if (command.key !== undefined) await checkKey(server, ladder && entry.name === undefined);
  const room = command.room ?? (tournament === undefined ? linked?.id : undefined);
  const source = await prepareBrain(brain, command, server, room);
  if (replays !== undefined) await prepareFolder(replays);

  const enter = async (): Promise<AnySession> => {
    if (room !== undefined) return server.enter(room, entry);
    // Each run gets a new game, so a bot that plays past midnight goes on with the new course.
    if (daily !== undefined) return server.create("match", { daily, ...entry });
    const map = command.map && (await server.api.mapOption(command.map));
    if (world) return server.joinOrCreate("world", { ...world, map, ...entry });
    return create
      ? server.create("match", { ...create, map, ...entry })
      : server.joinOrCreate("match", entry);
  };
  const stays = room !== undefined || world !== undefined || create !== undefined;
  const run = { ...command, server, source, stays, isPaired: ladder || tournament !== undefined, played: 0 };
  if (tournament !== undefined)
    await playTournament(idInEntryCode(tournament), entry.name, { ...run, games: Infinity });
  else await tour(ladder ? ladderEntry(server, entry.name, run) : enter, entry, run);
}

/** With a revoked key, the bot would play as a guest, or claim its name as a new bot. */
async function checkKey(server: GameServer, needsName: boolean): Promise<void> {
  // If the server has no database or does not answer, the attempt to join will report what matters.
  const me = await server.account.me().catch(() => null);
  if (me && (me.retired || (needsName && !me.named))) throw refusalFor("keyRetired");
}

async function prepareBrain(
  brain: string,
  command: BotCommand,
  server: GameServer,
  room?: string,
): Promise<BrainSource> {
  const source = await findBrain(brain, command);
  // If the room cannot be looked up, the attempt to enter it will report the reason.
  const listed = room === undefined ? null : await server.api.game(room).catch(() => null);
  const isWorld = command.world !== undefined || listed?.name === "world";
  if (isWorld && source.kind === "battlesnake")
    refuse("That is a world, and a Battlesnake server plays only matches.");
  const tried = await tryBrain(brain, source, modeOf(isWorld ? "world" : "match").sampleView());
  // A live game does not wait for a program to start, so the longest start time costs nothing.
  return tried.kind === "program" ? source : tried;
}

/** An endless run tries again after temporary errors, and moves to a similar room when its room has closed. */
async function tour(enter: () => Promise<AnySession | null>, entry: Entry, run: Run): Promise<void> {
  const { server, signal, warn } = run;
  let trouble = "";
  const returnTo = (former: AnySession): Promise<AnySession> =>
    server.enter(former.id, entry).catch((error: unknown) => {
      if (isGameGone(error)) return modeOf(former.kind).reopen(former, server, entry);
      throw error;
    });
  await playRooms<AnySession>({
    signal,
    isEndless: run.games === Infinity,
    enter: (last) => (last && run.stays ? returnTo(last) : enter()),
    async play(session) {
      await announce(session, run);
      trouble = "";
      return modeOf(session.kind).play(session, run);
    },
    onRetry(error) {
      const message = failureText(error);
      if (message !== trouble) warn(`${message} The bot keeps trying.`);
      trouble = message;
    },
  });
}

async function announce(session: AnySession, { server, stays, print }: Run): Promise<void> {
  const { id, kind } = session;
  // The list of games does not show a game with a label.
  const needsLink = stays || (session.kind === "match" && session.game.label !== "");
  const shared = needsLink ? await server.api.invite().catch(() => null) : null;
  const link = needsLink
    ? `. Its link is ${shared?.origin ?? server.origin}/#/${modeOf(kind).path}/${id}`
    : "";
  print(`Joined game ${id} at ${server.origin}${link}`);
}
