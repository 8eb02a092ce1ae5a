import {
  bySetting,
  checkSetting,
  flagOf,
  SettingError,
  SETTINGS,
  type SettingsOffer,
  STANDARD_OFFER,
  typedRange,
  typedValue,
} from "@zmeika/rules";
import { kebabCase, variableOf } from "./flags.ts";

/** Reads flags such as `speed` and `speedRange`. Its `SettingError` names the flag, the value and the allowed range. */
export function offerFromFlags(given: object): SettingsOffer {
  const flags: Readonly<Record<string, unknown>> = { ...given };
  const ranges = bySetting((name) => {
    const flag = `${flagOf(name).name}Range`;
    const text = flags[flag];
    if (typeof text !== "string") return STANDARD_OFFER.ranges[name];
    return blaming(flag, text, () => typedRange(name, text));
  });
  const defaults = bySetting((name) => {
    const flag = flagOf(name).name;
    const text = flags[flag];
    const range = ranges[name];
    if (typeof text === "string")
      return blaming(flag, text, () => checkSetting(name, typedValue(name, text), range));
    // A range of one value fixes the setting, so that value is its default too.
    const unset = range.min === range.max ? range.min : SETTINGS[name].standard;
    return blaming(flag, `${unset} (the default)`, () => checkSetting(name, unset, range));
  });
  return { defaults, ranges };
}

function blaming<Value>(flag: string, text: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    throw new SettingError(
      `--${kebabCase(flag)} (${variableOf(flag)}) cannot be ${text || "empty"}: ${error.message}.`,
    );
  }
}
