import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { DIST } from "./dist.ts";
import { examples, outputFolder } from "./flags.ts";
import { type Locale, LOCALES, systemLocale, translated } from "./new-texts.ts";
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
    .argument("<dir>", "the folder to create for the bot", outputFolder)
    .addOption(
      new Option("--language <language>", "the bot's programming language")
        .choices(LANGUAGES)
        .default("javascript"),
    )
    .addOption(
      new Option("--locale <locale>", "the language of the comments and the advice")
        .choices(LOCALES)
        .default(systemLocale(), "ru on a Russian system, and otherwise en"),
    )
    .addHelpText("after", examples("zmeika new mine --language python", "zmeika new mine --locale ru"))
    .action((folder: string, { language, locale }: { language: Language; locale: Locale }) =>
      writeStarter(folder, FILES[language], (text) => translated(text, locale)),
    );
}

function writeStarter(
  folder: string,
  files: readonly [string, ...string[]],
  say: (english: string) => string,
): void {
  // If a folder held two bots, only one of them would play.
  const taken =
    existsSync(folder) &&
    readdirSync(folder).find((name) => /^bot(\.|$)/i.test(name) || files.includes(name));
  if (taken) throw new Error(`${join(folder, taken)} ${say("exists already. Choose another folder.")}`);
  mkdirSync(folder, { recursive: true });
  for (const name of files)
    writeFileSync(join(folder, name), say(readFileSync(new URL(name, STARTERS), "utf8")), { flag: "wx" });

  // The brain is written as a path, because the folder could have the name of a level.
  const brain = quoted(/^[./\\]|:/.test(folder) ? folder : `./${folder}`);
  const zmeika = ownCommand();
  const commands = `
  ${say("Let your bot play against a built-in bot, and save the replays:")}
    ${zmeika} arena ${brain} normal --games 4 --replays replays
  ${say("Watch a replay. Press c to jump to the next crash:")}
    ${zmeika} replay replays/seed-1-game-1.zmeika
  ${say("Run your bot again on what it saw at one tick:")}
    ${zmeika} ask ${brain} replays/seed-1-game-1.zmeika --seat 1 --tick 20
  ${say("Play against your bot. Start")} "${zmeika} serve", ${say("then run this in another terminal and open the link that it prints:")}
    ${zmeika} bot --brain ${brain} --create`;
  console.log(`${say("Wrote")} ${join(folder, files[0])}. ${say("Try it next:")}\n${commands}`);
  const readme = join(folder, "README.txt");
  if (!existsSync(readme))
    writeFileSync(
      readme,
      `${say("Run these commands in the folder where you ran zmeika new:")}\n${commands}\n`,
    );
}
