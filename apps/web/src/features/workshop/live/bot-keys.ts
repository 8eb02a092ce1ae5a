import { isKey, newKey, refusalFor } from "@zmeika/client";
import { BOT_KEYS, type OwnPlayer } from "../../../app/own-player.ts";
import { readStored, writeStored } from "../../../app/storage.ts";

/** A bot has a key of its own, so that its author can play against it or enter the same tournament. */
export async function keyForGames(player: OwnPlayer, name: string): Promise<string> {
  const registered = await heldKey(player, name).catch(() => null);
  if (registered) return registered;
  // After a reload, this key takes the bot's seat or its place in a tournament back.
  const { key: stored } = readStored("sessionStorage", BOT_KEYS);
  const key = typeof stored === "string" && isKey(stored) ? stored : newKey();
  writeStored("sessionStorage", BOT_KEYS, { key });
  return key;
}

/**
 * Resolves with the key of the player's bot with this name, and registers the bot if it is new. If its key may be in
 * use elsewhere, it is replaced only when `mayReplace` agrees. Otherwise the result is null.
 */
export async function keyForLadder(
  player: OwnPlayer,
  name: string,
  mayReplace: () => Promise<boolean>,
): Promise<string | null> {
  const me = await player.load();
  if (!me?.named) throw refusalFor("nameNeeded");
  const held = await heldKey(player, name);
  if (held) return held;
  const bot = ownBotNamed(player, name);
  if (bot?.hasKey && !(await mayReplace())) return null;
  const { account } = player.server;
  const made = await (bot ? account.renewBotKey(bot.name) : account.addBot(name));
  writeStored("localStorage", BOT_KEYS, { version: 1, keys: { ...storedKeys(), [made.name]: made.key } });
  await player.refresh();
  return made.key;
}

function ownBotNamed({ me }: OwnPlayer, name: string): { name: string; hasKey: boolean } | undefined {
  return me.peek()?.bots.find((bot) => bot.name.toLowerCase() === name.toLowerCase());
}

function storedKeys(): Record<string, unknown> {
  return { ...(readStored("localStorage", BOT_KEYS).keys as object | undefined) };
}

/** The player may have replaced or revoked a stored key since. */
async function heldKey(player: OwnPlayer, name: string): Promise<string | null> {
  const bot = ownBotNamed(player, name);
  const key = bot && storedKeys()[bot.name];
  return typeof key === "string" && isKey(key) && (await player.whoHas(key)).named?.name === bot?.name
    ? key
    : null;
}
