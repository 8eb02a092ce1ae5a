import {
  checkSetting,
  type Range,
  SETTING_NAMES,
  SettingError,
  type SettingName,
  type SettingsOffer,
  STANDARD_OFFER,
} from "@zmeika/rules";

type Flag = "size" | "players" | "duration" | "speed" | "respawnPause" | "hunters";

/** The operator's words, from flags or the environment. */
export type OfferFlags = Readonly<Partial<Record<Flag | `${Flag}Range`, string>>>;

/** Throws a `SettingError` that names the flag, the value and what is allowed. */
export function offerFromFlags(flags: OfferFlags): SettingsOffer {
  const defaults = { ...STANDARD_OFFER.defaults };
  const ranges = { ...STANDARD_OFFER.ranges };
  for (const name of SETTING_NAMES) {
    const flag = name === "width" || name === "height" ? "size" : name;
    const [rangeText, text] = [flags[`${flag}Range`], flags[flag]];
    if (rangeText !== undefined) {
      ranges[name] = blaming(`${flag}Range`, rangeText, () => parseRange(name, rangeText));
    }
    const { min, max } = ranges[name];
    // A range of one value fixes the setting, so that value is its default too.
    const unset = min === max ? min : defaults[name];
    const value = text === undefined ? unset : numberIn(flag === "size" ? sideOf(name, text) : text);
    defaults[name] = blaming(flag, text ?? `${unset} (the default)`, () =>
      checkSetting(name, value, ranges[name]),
    );
  }
  return { defaults, ranges };
}

/** `21x15`, or one number for a square. */
function sideOf(name: SettingName, size: string): string {
  const [width = "", height = width, ...rest] = size.split(/[x×х]/i);
  return rest.length > 0 ? "" : name === "width" ? width : height;
}

/** `4-12`, or one number to fix the setting. */
function parseRange(name: SettingName, text: string): Range {
  const [low = "", high = low, ...rest] = text.split(/-|–|\.\./);
  const widest = STANDARD_OFFER.ranges[name];
  const min = checkSetting(name, numberIn(low), widest);
  const max = checkSetting(name, numberIn(high), widest);
  if (min > max || rest.length > 0) throw new SettingError("a range is written low-high");
  return { min, max };
}

function numberIn(text: string): number {
  return /^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : NaN;
}

function blaming<Value>(flag: string, text: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    const words = flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const variable = `ZMEIKA_${words.replaceAll("-", "_").toUpperCase()}`;
    throw new SettingError(`--${words} (${variable}) cannot be ${text || "empty"}: ${error.message}.`);
  }
}
