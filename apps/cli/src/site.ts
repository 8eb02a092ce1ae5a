import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { DIST } from "./dist.ts";
import { examples, outputFolder } from "./flags.ts";

const PAGE = fileURLToPath(new URL("web", DIST));
/** The page looks for this tag, and then asks no server for anything. */
const MARK = '<meta name="zmeika-static" />';
/** The next run deletes the assets that this file lists, because a new version has other names for them. */
const ASSET_LIST = "zmeika-files.json";
/** Only the game server has a use for these files. */
const SERVER_ONLY = /^(\.built|moderation[.-].*|.*\.gz)$/;

export function siteCommand(): Command {
  return new Command("site")
    .description("write the game as static files, which any web host can serve")
    .argument("<dir>", "a new or empty folder, or one that this command wrote before", outputFolder)
    .addHelpText("after", examples("zmeika site public"))
    .action((folder: string) => {
      writeSite(folder, PAGE);
      console.log(
        `Wrote the game to ${folder}. Upload the folder to a web host, and open its address.\n` +
          "It plays against bots, classic Snake, replays and the workshop. Games with other people need a server.",
      );
    });
}

export function writeSite(folder: string, page: string): void {
  const list = join(folder, ASSET_LIST);
  const index = join(folder, "index.html");
  if (existsSync(list))
    for (const name of JSON.parse(readFileSync(list, "utf8")) as string[])
      rmSync(join(folder, "assets", basename(name)), { force: true });
  else {
    // Hidden files belong to Git or to the web host.
    const other = existsSync(folder) && readdirSync(folder).find((name) => !name.startsWith("."));
    if (other) throw new Error(`${folder} already holds ${other}. Choose a new or empty folder.`);
  }
  const isWanted = (path: string): boolean => !SERVER_ONLY.test(basename(path));
  mkdirSync(folder, { recursive: true });
  writeFileSync(list, JSON.stringify(readdirSync(join(page, "assets")).filter(isWanted)));
  cpSync(page, folder, { recursive: true, filter: isWanted });
  writeFileSync(index, readFileSync(index, "utf8").replace("<head>", `<head>\n    ${MARK}`));
}
