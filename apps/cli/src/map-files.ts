import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { type GameMap, MAX_MAP_SIDE, readMap, shippedMap, shippedMaps } from "@zmeika/rules";
import { Command } from "commander";
import { readBounded, systemReason } from "./files.ts";
import { examples, notEmpty } from "./flags.ts";

/** This limit is far above the size of the largest map, to leave room for trailing spaces. */
const MAX_FILE_KIB = 256;
const MAX_NAME_LENGTH = 40;
/** Control characters and direction marks would garble a terminal or the list of games. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** This matches files that are not maps, such as backups and hidden files. */
const LITTER =
  /^[.#]|^~\$|~$|\.(ini|db|lnk|url|bak|swp|tmp|orig)$|Zone\.Identifier$|^Icon\r$|^(readme|licen[cs]e)(\.[\w-]+)*$/i;

/** Reads a map file. If there is no such file, the text is taken as the name, id or link of a map on the server. */
export async function mapChoiceOf(given: string): Promise<GameMap | string> {
  if (existsSync(given) && !statSync(given).isDirectory()) return readMapFile(given);
  const [, id] = /#\/map\/(\w+)/.exec(given) ?? [];
  return id ?? (/[\\/]|\.(txt|map)$/i.test(given) ? readMapFile(given) : given);
}

/** Reads a map file. If there is no such file, the text is taken as the name of a built-in map. */
export async function findMap(fileOrName: string): Promise<GameMap> {
  const named = shippedMap(fileOrName);
  const exists = existsSync(fileOrName);
  if (named && (!exists || statSync(fileOrName).isDirectory())) return named;
  if (exists) return readMapFile(fileOrName);
  const names = shippedMaps()
    .map(({ name }) => name)
    .join(", ");
  return refuse(fileOrName, `there is no such file, and the built-in maps are ${names}.`);
}

/** Reads every map file in a folder, without subfolders. It throws if any map is invalid. */
export async function readMapFolder(folder: string): Promise<GameMap[]> {
  const names = await reading(folder, () => readdirSync(folder).sort());
  const files = new Map<string, string>();
  const maps: GameMap[] = [];
  for (const file of names.filter((name) => !LITTER.test(name)).map((name) => join(folder, name))) {
    if (!(await reading(file, () => statSync(file).isFile()))) continue;
    const map = await readMapFile(file);
    const namesake = files.get(map.name);
    if (namesake) refuse(file, `${shown(namesake)} is named ${map.name} too. Rename one of them.`);
    files.set(map.name, file);
    maps.push(map);
  }
  return maps.length > 0 ? maps : refuse(folder, "there is no map file in this folder.");
}

async function readMapFile(file: string): Promise<GameMap> {
  const limit = MAX_FILE_KIB * 1024;
  const bytes = await reading(file, () => readBounded(file, limit));
  if (bytes.length > limit)
    refuse(
      file,
      `it is over ${MAX_FILE_KIB} KiB, and a map is at most ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE} cells.`,
    );
  const name = parse(file).name.normalize().replace(UNPRINTABLE, "").trim();
  if (name === "" || name.length > MAX_NAME_LENGTH)
    refuse(
      file,
      `the file's name is the map's name, and must have 1 to ${MAX_NAME_LENGTH} characters. Rename the file.`,
    );
  return readMap(new TextDecoder().decode(bytes), name, shown(file));
}

async function reading<Value>(path: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    const reason = systemReason(error);
    if (reason === undefined) throw error;
    const isFolder = (error as NodeJS.ErrnoException).code === "EISDIR";
    return refuse(path, isFolder ? "it is a folder, not a map file." : `it cannot be read: ${reason}.`);
  }
}

function shown(path: string): string {
  return path.replace(UNPRINTABLE, "?");
}

function refuse(path: string, problem: string): never {
  throw new Error(`${shown(path)}: ${problem}`);
}

export function mapCommand(): Command {
  return new Command("map")
    .description("draw a map with its start positions, and show which games it suits")
    .argument("<file>", "a map file, or the name of a built-in map", notEmpty)
    .addHelpText("after", examples("zmeika map maze", "zmeika map ./maps/garden.txt"))
    .action(async (file: string) => {
      const { describeMap } = await import("@zmeika/terminal");
      console.log(describeMap(await findMap(file)));
    });
}
