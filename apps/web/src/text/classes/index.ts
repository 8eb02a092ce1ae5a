import { translatorFor } from "../translate.ts";
import { en } from "./en.ts";
import { ru } from "./ru.ts";

export const t = translatorFor({ en, ru });
