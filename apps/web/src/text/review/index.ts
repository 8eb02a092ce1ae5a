import { withCommonTexts } from "../translate.ts";
import { en } from "./en.ts";
import { ru } from "./ru.ts";

export const t = withCommonTexts({ en, ru });
