import {
  checkSetting,
  type GameMap,
  SettingError,
  type SettingFlag,
  settingFlags,
  SETTINGS,
  type Settings,
  type SettingsChoice,
  STANDARD_OFFER,
  typedValue,
} from "@zmeika/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { kebabCase, notEmpty, envOption } from "./flags.ts";
import { findMap } from "./map-files.ts";

export const CHOICE_FLAGS = settingFlags().map(({ name }) => name);
/** A local match has no flag for the number of players, because the command counts the players. */
const LOCAL_FLAGS = settingFlags().filter(({ name }) => name !== "players");
export const LOCAL_MATCH_FLAGS = [...LOCAL_FLAGS.map(({ name }) => name), "map"];

/** Adds the flags for the operator's defaults and ranges. `offerFromFlags` parses their values. */
export function addOfferOptions(command: Command): void {
  for (const flag of settingFlags()) {
    const { min, max } = SETTINGS[flag.settings[0]];
    command
      .addOption(envOption(usageOf(flag), meaningOf(flag, STANDARD_OFFER.defaults)))
      .addOption(
        envOption(
          `--${kebabCase(flag.name)}-range <low-high>`,
          `the values that players may choose for a new game, within ${min}-${max}`,
        ),
      );
  }
}

/** Adds the flags for a match on a server. The server supplies the defaults. */
export function addChoiceOptions(command: Command): Command {
  for (const flag of settingFlags()) command.addOption(choiceOption(flag, null));
  return command;
}

export function addLocalMatchOptions(command: Command, defaults = STANDARD_OFFER.defaults): Command {
  for (const flag of LOCAL_FLAGS) command.addOption(choiceOption(flag, defaults));
  return command.addOption(
    new Option(
      "--map <file>",
      "a map file, or the name of a built-in map; the map sets the size of the field and the hunters",
    )
      .argParser(notEmpty)
      .conflicts("size"),
  );
}

/** `others` names the command's flags that do not go with it, besides the settings and the map. */
export function classicOption(meaning: string, others: readonly string[]): Option {
  return new Option("--classic", `${meaning}: alone, one life, no clock, on 20x20`).conflicts([
    ...CHOICE_FLAGS,
    "map",
    ...others,
  ]);
}

/** Reads the flags that `addLocalMatchOptions` added. */
export async function localMatchIn(flags: {
  readonly map?: string;
}): Promise<{ choice: SettingsChoice; map: GameMap | null }> {
  return { choice: choiceIn(flags), map: flags.map === undefined ? null : await findMap(flags.map) };
}

export function choiceIn(flags: object): SettingsChoice {
  const given = flags as Readonly<Record<string, SettingsChoice | undefined>>;
  if (given.classic) return { classic: true };
  return CHOICE_FLAGS.reduce((choice, name) => ({ ...choice, ...given[name] }), {});
}

function choiceOption(flag: SettingFlag, defaults: Settings | null): Option {
  return new Option(usageOf(flag), meaningOf(flag, defaults)).argParser((text) => valuesIn(flag, text));
}

function usageOf({ name, settings }: SettingFlag): string {
  const initials = settings.map((each) => each.charAt(0).toUpperCase()).join("x");
  return `--${kebabCase(name)} <${settings.length > 1 ? initials : "n"}>`;
}

function meaningOf({ settings }: SettingFlag, defaults: Settings | null): string {
  const { unit, hint } = SETTINGS[settings[0]];
  const labels = settings.map((name) => SETTINGS[name].label.toLowerCase()).join(" and ");
  const unset = defaults ? settings.map((name) => defaults[name]).join("x") : "set by the server";
  return `${unit ? `${labels}, in ${unit}` : `number of ${labels}`}${hint ? `: ${hint}` : ""} (default: ${unset})`;
}

function valuesIn({ settings }: SettingFlag, text: string): SettingsChoice {
  try {
    return Object.fromEntries(settings.map((name) => [name, checkSetting(name, typedValue(name, text))]));
  } catch (error) {
    throw error instanceof SettingError ? new InvalidArgumentError(`The ${error.message}.`) : error;
  }
}
