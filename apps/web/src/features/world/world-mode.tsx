import type { WorldListing } from "@zmeika/client";
import { WORLD_CAPACITY, worldMaps } from "@zmeika/rules";
import type { VNode } from "preact";
import { listedNames, mapTitle, nameOf } from "../../text/format.ts";
import type { PageMode } from "../mode.ts";
import { t } from "./text.ts";
import { WorldForm } from "./world-form.tsx";
import { worldNoticeOf } from "./world-notice.ts";
import { WorldScreen } from "./world-screen.tsx";
import "./world.css";

export const worldMode: PageMode<"world"> = {
  path: "world",
  hasSpectators: false,
  title: () => t("mode.title"),
  joinTitle: () => t("mode.join"),
  whyClosed: ({ open }) => (open ? null : t("mode.full")),
  isOffered: ({ maps }) => worldMaps(maps).length > 0,
  explain: worldNoticeOf,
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
          {t("mode.title")}
        </span>
        {` · ${t("lobby.seats", { taken: names.length, total: WORLD_CAPACITY })} · ${mapTitle(map)}`}
      </small>
      <small class="names">{listedNames(listing)}</small>
    </>
  );
}
