import { GOLD } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";

export const WHITE = rgb("#fff");
export const INK = rgb("#030514");
/** This is the background until the place has loaded. */
export const NIGHT = rgb("#0b1428");
export const GILT = rgb(GOLD);
