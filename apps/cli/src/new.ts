import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { DIST } from "./dist.ts";
import { examples, notEmpty } from "./flags.ts";
import { ownCommand, quoted } from "./own-command.ts";

const LANGUAGES = ["python", "javascript", "typescript"] as const;
type Language = (typeof LANGUAGES)[number];

const STARTERS = new URL("../examples/starters/", DIST);
const FILES: Readonly<Record<Language, readonly [string, ...string[]]>> = {
  python: ["bot.py"],
  javascript: ["bot.mjs", "view.d.ts"],
  typescript: ["bot.ts", "view.d.ts"],
};

export function newCommand(): Command {
  return new Command("new")
    .description("write a starter bot that already eats apples")
    .argument("<dir>", "the folder to make for it", notEmpty)
    .addOption(
      new Option("--language <language>", "what it is written in").choices(LANGUAGES).default("javascript"),
    )
    .addHelpText("after", examples("zmeika new mine --language python"))
    .action((folder: string, { language }: { language: Language }) => writeStarter(folder, FILES[language]));
}

function writeStarter(folder: string, files: readonly [string, ...string[]]): void {
  // Of two bots in one folder, only one would play.
  const taken =
    existsSync(folder) &&
    readdirSync(folder).find((name) => /^bot(\.|$)/i.test(name) || files.includes(name));
  if (taken) throw new Error(`${join(folder, taken)} exists already. Choose another folder.`);
  mkdirSync(folder, { recursive: true });
  for (const name of files)
    copyFileSync(new URL(name, STARTERS), join(folder, name), constants.COPYFILE_EXCL);

  // As a path, since the folder could have the name of a level.
  const brain = quoted(/^[./\\]|:/.test(folder) ? folder : `./${folder}`);
  const zmeika = ownCommand();
  const commands = `
  Play it against a built-in bot, and keep the replays:
    ${zmeika} arena ${brain} normal --games 4 --replays replays
  Watch a game, with c for its next crash:
    ${zmeika} replay replays/seed-1-game-1.zmeika
  Run it on what it saw at one tick:
    ${zmeika} ask ${brain} replays/seed-1-game-1.zmeika --seat 1 --tick 20
  Play against it yourself, at the link that this prints, while "${zmeika} serve" runs:
    ${zmeika} bot --brain ${brain} --create`;
  console.log(`Wrote ${join(folder, files[0])}. Try it next:\n${commands}`);
  const readme = join(folder, "README.txt");
  if (!existsSync(readme))
    writeFileSync(readme, `From the folder in which zmeika new was run:\n${commands}\n`);
}
