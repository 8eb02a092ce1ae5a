export const SETTING_NAMES = [
  "width",
  "height",
  "players",
  "duration",
  "speed",
  "respawnPause",
  "hunters",
] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

/** `duration` and `respawnPause` are in seconds, `speed` in ticks a second. */
export type Settings = Readonly<Record<SettingName, number>>;

export interface Range {
  readonly min: number;
  readonly max: number;
}
export type SettingRanges = Readonly<Record<SettingName, Range>>;

/** What an operator offers to whoever creates a game. */
export interface SettingsOffer {
  readonly defaults: Settings;
  readonly ranges: SettingRanges;
}

export const STANDARD_OFFER: SettingsOffer = {
  defaults: { width: 21, height: 21, players: 2, duration: 120, speed: 8, respawnPause: 1, hunters: 0 },
  ranges: {
    width: { min: 10, max: 100 },
    height: { min: 10, max: 100 },
    players: { min: 1, max: 4 },
    duration: { min: 10, max: 3600 },
    speed: { min: 2, max: 30 },
    respawnPause: { min: 0, max: 5 },
    hunters: { min: 0, max: 4 },
  },
};

const UNITS: Readonly<Record<SettingName, string>> = {
  width: " cells",
  height: " cells",
  players: "",
  duration: " seconds",
  speed: " cells a second",
  respawnPause: " seconds",
  hunters: "",
};

export class SettingError extends Error {
  override readonly name = "SettingError";
}

export function takesFractions(name: SettingName): boolean {
  return name === "respawnPause";
}

/** Returns the value if it suits the setting, and otherwise throws with the setting's name and range. */
export function checkSetting(name: SettingName, value: unknown, { min, max }: Range): number {
  const isNumber = typeof value === "number" && (takesFractions(name) || Number.isInteger(value));
  if (isNumber && value >= min && value <= max) return value;
  const kind = takesFractions(name) ? "a number" : "a whole number";
  const allowed = min === max ? min : `${kind} from ${min} to ${max}`;
  throw new SettingError(`${name} must be ${allowed}${UNITS[name]}`);
}

/** Defaults fill only what the choice leaves out: a bad value throws. */
export function chooseSettings(
  choice: Readonly<Partial<Record<SettingName, unknown>>>,
  { defaults, ranges }: SettingsOffer = STANDARD_OFFER,
): Settings {
  const settings = { ...defaults };
  for (const name of SETTING_NAMES) {
    settings[name] = checkSetting(
      name,
      choice[name] === undefined ? defaults[name] : choice[name],
      ranges[name],
    );
  }
  return settings;
}

export function ticksIn(settings: Settings, seconds: number): number {
  return Math.round(seconds * settings.speed);
}

export function lastTick(settings: Settings): number {
  return ticksIn(settings, settings.duration);
}

export function tickMs(settings: Settings): number {
  return 1000 / settings.speed;
}
