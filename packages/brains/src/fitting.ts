// What the script that fits the champion's numbers needs of it.
export type { Network } from "./champion/network.ts";
export { situationIn } from "./champion/situation.ts";
export { applesToCome, winChance, type WinModel } from "./champion/win-chance.ts";
