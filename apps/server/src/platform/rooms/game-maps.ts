import { isMapId, refusalFor, type RefusalParams } from "@zmeika/protocol";
import {
  type GameMap,
  type MapProblem,
  NotClassic,
  offersClassic,
  parseMap,
  problemText,
  rangeObstacle,
  SettingOutOfRange,
  type Settings,
  type SettingsChoice,
  type SettingsOffer,
  settingsOnMap,
  shippedMaps,
  UnfitMap,
} from "@zmeika/rules";
import type { ServerConfig } from "../operations/config.ts";

/** Finds the maps for games. A map is either offered by name, or posted by a player. */
export class GameMaps {
  /** Lists the shipped maps and the operator's maps. */
  readonly offered: readonly GameMap[];
  readonly #offer: SettingsOffer;
  #postedText: ((id: string) => Promise<string | null>) | undefined;

  constructor({ maps = [], offer }: Pick<ServerConfig, "maps" | "offer">) {
    this.offered = [...new Map([...shippedMaps(), ...maps].map((map) => [map.name, map])).values()];
    this.#offer = offer;
  }

  get hasPostedMaps(): boolean {
    return this.#postedText !== undefined;
  }

  /** Adds a source of posted maps, so that maps can be found by id. */
  addPostedMaps(textOf: (id: string) => Promise<string | null>): void {
    this.#postedText = textOf;
  }

  /** Finds a map by name or id, and returns null if there is none. It rejects with a `Refusal`. */
  async find(name: string): Promise<GameMap | null> {
    const offered = this.offered.find((map) => map.name === name);
    if (offered) return offered;
    const text = isMapId(name) ? await this.#postedText?.(name) : null;
    return text ? parseMap(text, name).map : null;
  }

  /** Finds the map for a game, which must lie within the operator's ranges. */
  async forGame(name: string): Promise<GameMap> {
    const map = await this.find(name);
    if (!map && isMapId(name)) throw refusalFor("mapGoneForGame");
    if (!map) throw refusalFor("unknownMap", { maps: this.offered.map((each) => each.name).join(", ") });
    const obstacle = this.offered.includes(map) ? null : rangeObstacle(map, this.#offer);
    if (obstacle) throw refusalFor("mapOutOfRange", problemParams(obstacle));
    return map;
  }

  /** Checks a choice of settings against the map and the operator's ranges. It throws a `Refusal`. */
  settingsOn(map: GameMap | null, choice: SettingsChoice): Settings {
    if (choice.classic === true && !offersClassic(this.#offer)) throw refusalFor("classicOff");
    try {
      return settingsOnMap(choice, map, this.#offer);
    } catch (error) {
      if (error instanceof NotClassic)
        throw refusalFor("termsFixed", { option: "classic", field: error.field });
      if (error instanceof UnfitMap)
        throw refusalFor("mapNotForMatch", { map: error.map.name }).worded(error.message);
      if (!(error instanceof SettingOutOfRange)) throw error;
      const { setting, range, message } = error;
      throw refusalFor("settingOutOfRange", { setting, least: range.min, most: range.max }).worded(message);
    }
  }
}

/** With these params, a client can word a map's problem in its own language. */
export function problemParams(problem: MapProblem): RefusalParams & { problem: string } {
  return { ...problem.values, code: problem.code, problem: problemText(problem) };
}
