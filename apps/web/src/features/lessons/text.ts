import { en } from "../../text/lessons/en.ts";
import { ru } from "../../text/lessons/ru.ts";
import { translatorFor } from "../../text/translate.ts";

export const t = translatorFor({ en, ru });
