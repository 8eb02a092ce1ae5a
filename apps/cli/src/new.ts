import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { DIST } from "./dist.ts";
import { examples, notEmpty } from "./flags.ts";
import { ownCommand, quoted } from "./own-command.ts";

const LANGUAGES = ["python", "javascript", "typescript", "cpp", "java", "pascal"] as const;
type Language = (typeof LANGUAGES)[number];

const STARTERS = new URL("../examples/starters/", DIST);
const FILES: Readonly<Record<Language, readonly [string, ...string[]]>> = {
  python: ["bot.py"],
  javascript: ["bot.mjs", "view.d.ts"],
  typescript: ["bot.ts", "view.d.ts"],
  cpp: ["bot.cpp"],
  java: ["Bot.java"],
  pascal: ["bot.pas"],
};

export function newCommand(): Command {
  return new Command("new")
    .description("create a simple working bot for you to improve")
    .argument("<dir>", "the folder to create for the bot", notEmpty)
    .addOption(
      new Option("--language <language>", "the bot's programming language")
        .choices(LANGUAGES)
        .default("javascript"),
    )
    .addHelpText("after", examples("zmeika new mine --language python"))
    .action((folder: string, { language }: { language: Language }) => writeStarter(folder, FILES[language]));
}

function writeStarter(folder: string, files: readonly [string, ...string[]]): void {
  // If a folder held two bots, only one of them would play.
  const taken =
    existsSync(folder) &&
    readdirSync(folder).find((name) => /^bot(\.|$)/i.test(name) || files.includes(name));
  if (taken) throw new Error(`${join(folder, taken)} exists already. Choose another folder.`);
  mkdirSync(folder, { recursive: true });
  for (const name of files)
    copyFileSync(new URL(name, STARTERS), join(folder, name), constants.COPYFILE_EXCL);

  // The brain is written as a path, because the folder could have the name of a level.
  const brain = quoted(/^[./\\]|:/.test(folder) ? folder : `./${folder}`);
  const zmeika = ownCommand();
  const commands = `
  Let your bot play against a built-in bot, and save the replays:
    ${zmeika} arena ${brain} normal --games 4 --replays replays
  Watch a replay. Press c to jump to the next crash:
    ${zmeika} replay replays/seed-1-game-1.zmeika
  Run your bot again on what it saw at one tick:
    ${zmeika} ask ${brain} replays/seed-1-game-1.zmeika --seat 1 --tick 20
  Play against your bot. Start "${zmeika} serve", then run this in another terminal and open the link that it prints:
    ${zmeika} bot --brain ${brain} --create`;
  console.log(`Wrote ${join(folder, files[0])}. Try it next:\n${commands}`);
  const readme = join(folder, "README.txt");
  if (!existsSync(readme))
    writeFileSync(readme, `Run these commands in the folder where you ran zmeika new:\n${commands}\n`);
}
