import {
  checkSetting,
  type Range,
  SETTING_NAMES,
  SettingError,
  type SettingName,
  SETTINGS,
} from "./settings.ts";

/** A command-line flag for settings. One flag may set several, as `--size 21x15` does. */
export interface SettingFlag {
  /** The name is in camel case. */
  readonly name: string;
  readonly settings: readonly [SettingName, ...SettingName[]];
}

export function flagOf(setting: SettingName): SettingFlag {
  const nameOf = (each: SettingName): string => SETTINGS[each].flag ?? each;
  const settings = SETTING_NAMES.filter((each) => nameOf(each) === nameOf(setting));
  return { name: nameOf(setting), settings: settings as [SettingName, ...SettingName[]] };
}

export function settingFlags(): SettingFlag[] {
  return SETTING_NAMES.filter((setting) => flagOf(setting).settings[0] === setting).map(flagOf);
}

/**
 * Reads one setting's value from its flag's text, without checking it. A single number sets all the flag's
 * settings.
 */
export function typedValue(setting: SettingName, text: string): number {
  const { settings } = flagOf(setting);
  const parts = text.split(/[x×х]/i);
  if (parts.length === 1) return numberIn(text);
  return parts.length === settings.length ? numberIn(parts[settings.indexOf(setting)] ?? "") : NaN;
}

/** Reads a range such as `4-12`, or a single number that fixes the setting. Throws a `SettingError`. */
export function typedRange(setting: SettingName, text: string): Range {
  const [low = "", high = low, ...rest] = text.split(/-|–|\.\./);
  const min = checkSetting(setting, numberIn(low));
  const max = checkSetting(setting, numberIn(high));
  if (min > max || rest.length > 0) throw new SettingError("a range is written low-high");
  return { min, max };
}

function numberIn(text: string): number {
  return /^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : NaN;
}
