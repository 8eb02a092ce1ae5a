import { GOLD } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";

export const WHITE = rgb("#fff");
export const INK = rgb("#030514");
export const GILT = rgb(GOLD);
