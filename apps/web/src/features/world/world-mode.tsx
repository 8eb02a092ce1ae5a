import type { WorldListing } from "@zmeika/client";
import { WORLD_CAPACITY, worldMaps } from "@zmeika/rules";
import type { VNode } from "preact";
import { listedNames, mapTitle, nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import type { PageMode } from "../mode.ts";
import { WorldForm } from "./world-form.tsx";
import { WorldScreen } from "./world-screen.tsx";
import "./world.css";

export const worldMode: PageMode<"world"> = {
  path: "world",
  hasSpectators: false,
  title: () => t("world.mode.title"),
  joinTitle: () => t("world.mode.join"),
  whyClosed: ({ open }) => (open ? null : t("world.mode.full")),
  isOffered: ({ maps }) => worldMaps(maps).length > 0,
  Summary,
  Form: WorldForm,
  Screen: WorldScreen,
};

function Summary({ listing, titleId }: { listing: WorldListing; titleId: string }): VNode {
  const { world, unnamed, names, map } = listing;
  return (
    <>
      <strong id={titleId}>{nameOf({ name: world, unnamed })}</strong>
      <small>
        <span class="phase" data-phase="world">
          {t("world.mode.title")}
        </span>
        {` · ${t("lobby.seats", { taken: names.length, total: WORLD_CAPACITY })} · ${mapTitle(map)}`}
      </small>
      <small class="names">{listedNames(listing)}</small>
    </>
  );
}
