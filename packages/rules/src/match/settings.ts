export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface SettingDefinition extends Range {
  /** The command line and the terminal client show this label. The page has its own texts. */
  readonly label: string;
  readonly unit?: string;
  /** The command line's help adds this hint where the label does not say enough. */
  readonly hint?: string;
  readonly standard: number;
  /**
   * One key press changes the value by this much, or by 1 if unset. If the step is a fraction, the setting accepts
   * any number.
   */
  readonly step?: number;
  /** The value 0 turns the setting's rule off. */
  readonly zeroIsOff?: boolean;
  /** The name of a flag that several settings share. By default, the flag has the setting's name. */
  readonly flag?: string;
  /** A setting that is newer than replay version 1 gets this value in older files and records. */
  readonly inOlderReplays?: number;
}

const TABLE = {
  width: { label: "Width", unit: "cells", standard: 21, min: 10, max: 100, flag: "size" },
  height: { label: "Height", unit: "cells", standard: 21, min: 10, max: 100, flag: "size" },
  players: { label: "Players", standard: 2, min: 1, max: 4 },
  duration: { label: "Duration", unit: "seconds", standard: 120, min: 10, max: 3600, step: 10 },
  speed: { label: "Speed", unit: "cells a second", standard: 8, min: 2, max: 30 },
  respawnPause: { label: "Respawn pause", unit: "seconds", standard: 1, min: 0, max: 5, step: 0.5 },
  hunters: { label: "Hunters", standard: 0, min: 0, max: 4 },
  headStart: { label: "Head start", unit: "seconds", standard: 3, min: 0, max: 5, inOlderReplays: 0 },
  stallLimit: {
    label: "Stall limit",
    unit: "moves",
    hint: "the apple moves to a new cell if one snake blocks it for this many moves, or if nobody goes for it for six times as long; 0 turns this off",
    standard: 32,
    min: 0,
    max: 200,
    step: 4,
    zeroIsOff: true,
    inOlderReplays: 0,
  },
} satisfies Record<string, SettingDefinition>;

export type SettingName = keyof typeof TABLE;

/** A setting's validation, flag, form field, schema field and replay field are all derived from its row here. */
export const SETTINGS: Readonly<Record<SettingName, SettingDefinition>> = TABLE;
export const SETTING_NAMES = Object.keys(TABLE) as readonly SettingName[];

export function bySetting<Value>(valueOf: (name: SettingName) => Value): Record<SettingName, Value> {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, valueOf(name)])) as Record<SettingName, Value>;
}

export type Settings = Readonly<Record<SettingName, number>>;
/** These values have not been checked yet. A missing setting gets its default. */
export type SettingsChoice = Readonly<Partial<Record<SettingName | "classic", unknown>>>;

/** The defaults and ranges that an operator offers to players who create a game. */
export interface SettingsOffer {
  readonly defaults: Settings;
  readonly ranges: Readonly<Record<SettingName, Range>>;
}

export const STANDARD_OFFER: SettingsOffer = {
  defaults: bySetting((name) => SETTINGS[name].standard),
  ranges: bySetting((name) => ({ min: SETTINGS[name].min, max: SETTINGS[name].max })),
};

export class SettingError extends Error {
  override readonly name = "SettingError";
}

export class SettingOutOfRange extends SettingError {
  readonly setting: SettingName;
  readonly range: Range;

  constructor(setting: SettingName, range: Range) {
    const kind = takesFractions(setting) ? "a number" : "a whole number";
    const allowed = range.min === range.max ? range.min : `${kind} from ${range.min} to ${range.max}`;
    super(`${setting} must be ${allowed} ${SETTINGS[setting].unit ?? ""}`.trimEnd());
    this.setting = setting;
    this.range = range;
  }
}

export function takesFractions(name: SettingName): boolean {
  return !Number.isInteger(SETTINGS[name].step ?? 1);
}

/** Returns the value if it suits the setting, and otherwise throws with the setting's name and range. */
export function checkSetting(
  name: SettingName,
  value: unknown,
  { min, max }: Range = SETTINGS[name],
): number {
  const isNumber = typeof value === "number" && (takesFractions(name) || Number.isInteger(value));
  if (isNumber && value >= min && value <= max) return value;
  throw new SettingOutOfRange(name, { min, max });
}

/** Defaults are used only for missing values. An invalid value throws an error. */
export function chooseSettings(
  choice: SettingsChoice,
  { defaults, ranges }: SettingsOffer = STANDARD_OFFER,
): Settings {
  return bySetting((name) =>
    checkSetting(name, choice[name] === undefined ? defaults[name] : choice[name], ranges[name]),
  );
}

/** Completes stored settings. A setting that was added later gets the value that leaves the old rules unchanged. */
export function storedSettings<Stored extends Partial<Settings>>(stored: Stored): Stored {
  const lacking = SETTING_NAMES.filter((name) => !(name in stored) && "inOlderReplays" in SETTINGS[name]);
  return { ...stored, ...Object.fromEntries(lacking.map((name) => [name, SETTINGS[name].inOlderReplays])) };
}

export function ticksIn(settings: Settings, seconds: number): number {
  return Math.round(seconds * settings.speed);
}

/** Only classic Snake has no clock. */
export function isUntimed({ duration }: Pick<Settings, "duration">): boolean {
  return duration === 0;
}

/** No match with these settings goes on after this tick. `deadlineOf` is exact for a match without a clock. */
export function lastTick(settings: Settings): number {
  if (isUntimed(settings)) return (settings.width * settings.height) ** 2;
  return ticksIn(settings, settings.duration);
}

export function tickMs(settings: Settings): number {
  return 1000 / settings.speed;
}
