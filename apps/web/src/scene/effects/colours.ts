import { GOLD } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";

export const WHITE = rgb("#fff");
export const INK = rgb("#030514");
/** Behind a field whose place is not there yet. */
export const NIGHT = rgb("#0b1428");
export const GILT = rgb(GOLD);
