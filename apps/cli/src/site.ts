import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { DIST } from "./dist.ts";
import { examples, notEmpty } from "./flags.ts";

const PAGE = fileURLToPath(new URL("web", DIST));
/** The page looks for this tag, and then asks no server for anything. */
const MARK = '<meta name="zmeika-static" />';
/** Only the game server has a use for these files. */
const SERVER_ONLY = /^(\.built|moderation[.-].*|.*\.gz)$/;

export function siteCommand(): Command {
  return new Command("site")
    .description("write the game as static files, which any web host can serve")
    .argument("<dir>", "a new or empty folder, or one that this command wrote before", notEmpty)
    .addHelpText("after", examples("zmeika site public"))
    .action((folder: string) => {
      writeSite(folder);
      console.log(
        `Wrote the game to ${folder}. Upload the folder to a web host, and open its address.\n` +
          "It plays against bots, classic Snake, replays and the workshop. Games with other people need a server.",
      );
    });
}

function writeSite(folder: string): void {
  const index = join(folder, "index.html");
  const isOurs = existsSync(index) && readFileSync(index, "utf8").includes(MARK);
  // Hidden files belong to Git or to the web host.
  const other = existsSync(folder) && readdirSync(folder).find((name) => !name.startsWith("."));
  if (other && !isOurs) throw new Error(`${folder} already holds ${other}. Choose a new or empty folder.`);
  for (const name of existsSync(join(folder, "assets")) ? readdirSync(join(folder, "assets")) : [])
    if (/-[\w-]{8}\.\w+$/.test(name)) rmSync(join(folder, "assets", name));
  cpSync(PAGE, folder, { recursive: true, filter: (path) => !SERVER_ONLY.test(basename(path)) });
  writeFileSync(index, readFileSync(index, "utf8").replace("<head>", `<head>\n    ${MARK}`));
}
