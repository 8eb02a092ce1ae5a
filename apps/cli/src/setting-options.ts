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
import { kebabCase, notEmpty, setting } from "./flags.ts";
import { findMap } from "./map-files.ts";

export const CHOICE_FLAGS = settingFlags().map(({ name }) => name);
/** The flags of a match that is played here. Its players are counted, and so have no flag. */
const LOCAL_FLAGS = settingFlags().filter(({ name }) => name !== "players");
export const LOCAL_MATCH_FLAGS = [...LOCAL_FLAGS.map(({ name }) => name), "map"];

/** The operator's defaults and ranges. The server reads their texts. */
export function addOfferOptions(command: Command): void {
  for (const flag of settingFlags()) {
    const { min, max } = SETTINGS[flag.settings[0]];
    command
      .addOption(setting(usageOf(flag), `default ${meaningOf(flag, STANDARD_OFFER.defaults)}`))
      .addOption(
        setting(
          `--${kebabCase(flag.name)}-range <low-high>`,
          `what creators may choose, within ${min}-${max}`,
        ),
      );
  }
}

/** The settings of a match on a server, which has the defaults. */
export function addChoiceOptions(command: Command): Command {
  for (const flag of settingFlags()) command.addOption(choiceOption(flag, null));
  return command;
}

export function addLocalMatchOptions(command: Command, defaults = STANDARD_OFFER.defaults): Command {
  for (const flag of LOCAL_FLAGS) command.addOption(choiceOption(flag, defaults));
  return command.addOption(
    new Option("--map <file>", "a map's file, or the name of a shipped map; it brings its size and hunters")
      .argParser(notEmpty)
      .conflicts("size"),
  );
}

/** What was given with the options of `addLocalMatchOptions`. */
export async function localMatchIn(flags: {
  readonly map?: string;
}): Promise<{ choice: SettingsChoice; map: GameMap | null }> {
  return { choice: choiceIn(flags), map: flags.map === undefined ? null : await findMap(flags.map) };
}

export function choiceIn(flags: object): SettingsChoice {
  const given = flags as Readonly<Record<string, SettingsChoice | undefined>>;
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
  const unset = defaults ? settings.map((name) => defaults[name]).join("x") : "the server's default";
  return `${labels}${unit ? `, in ${unit}` : ""}${hint ? `: ${hint}` : ""}; ${unset} if unset`;
}

function valuesIn({ settings }: SettingFlag, text: string): SettingsChoice {
  try {
    return Object.fromEntries(settings.map((name) => [name, checkSetting(name, typedValue(name, text))]));
  } catch (error) {
    throw error instanceof SettingError ? new InvalidArgumentError(`The ${error.message}.`) : error;
  }
}
