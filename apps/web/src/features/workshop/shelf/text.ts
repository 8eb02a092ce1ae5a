import { en } from "../../../text/shelf/en.ts";
import { ru } from "../../../text/shelf/ru.ts";
import { translatorFor } from "../../../text/translate.ts";

export const t = translatorFor({ en, ru });
