import { type Field, settingsOnMap, STANDARD_OFFER } from "@zmeika/rules";
import { Command, Option } from "commander";
import { examples, huntersOption, inRangeOf, mapOption, notEmpty, size, wholeNumber } from "./flags.ts";
import { findMap } from "./map-files.ts";

interface PlayFlags {
  readonly size?: Field;
  readonly speed?: number;
  readonly duration?: number;
  readonly bots: number;
  readonly level: (typeof LEVELS)[number];
  readonly map?: string;
  readonly hunters?: number;
  readonly server?: string;
  readonly name?: string;
  readonly room?: string;
  readonly watch?: true;
}

const LEVELS = ["easy", "normal", "champion"] as const;
const OFFLINE_FLAGS = ["size", "speed", "duration", "bots", "level", "map", "hunters"];
const ONLINE_FLAGS = ["name", "room", "watch"] as const;
const CLASSIC_FIELD = { width: 20, height: 20 };

export function playCommand(): Command {
  return new Command("play")
    .description("play in the terminal: offline, or on a server")
    .optionsGroup("Offline:")
    .option("--size <WxH>", "the field; 20x20 if unset", size)
    .option("--speed <n>", "cells a second; 8 if unset", inRangeOf("speed"))
    .option("--duration <seconds>", "how long a game lasts; 120 if unset", inRangeOf("duration"))
    .option("--bots <n>", "how many rivals", wholeNumber(0, STANDARD_OFFER.ranges.players.max - 1), 0)
    .addOption(new Option("--level <level>", "how well they play").choices(LEVELS).default("normal"))
    .addOption(mapOption())
    .addOption(huntersOption())
    .optionsGroup("Online:")
    .addOption(new Option("--server <url>", "http(s)://, ws(s):// or host:port").conflicts(OFFLINE_FLAGS))
    .option("--name <name>", "the name that others see", notEmpty)
    .option("--room <id>", "go straight into this match or world", notEmpty)
    .option("--watch", "take no seat")
    .addHelpText(
      "after",
      examples(
        "zmeika play",
        "zmeika play --bots 3 --level champion",
        "zmeika play --map maze --hunters 2",
        "zmeika play --server 192.168.1.20:2567 --name Ada",
      ),
    )
    .action(play);
}

async function play(flags: PlayFlags): Promise<void> {
  const { playOffline, playOnline } = await import("@zmeika/terminal");
  if (flags.server !== undefined) {
    await playOnline({ ...flags, server: flags.server });
    // Sockets and timers that are still closing would hold the exit up.
    process.exit();
  }
  const stray = ONLINE_FLAGS.find((name) => flags[name] !== undefined);
  if (stray) throw new Error(`--${stray} needs --server.`);
  const { speed, duration, hunters, bots, level } = flags;
  const map = flags.map === undefined ? null : await findMap(flags.map);
  const field = map ? {} : (flags.size ?? CLASSIC_FIELD);
  const settings = settingsOnMap({ ...field, speed, duration, hunters, players: bots + 1 }, map);
  await playOffline({ settings, map, level });
}
