import type { TitledMap } from "../profile/use-own-maps.ts";
import { draftTitle } from "./draft-title.ts";
import { Drafts } from "./drafts.ts";

/** Returns the drawings of this browser as maps, which an offline game can use without posting them. */
export function draftMaps(): TitledMap[] {
  return new Drafts().all.map((draft) => ({ ...draft.map.value, name: draft.id, title: draftTitle(draft) }));
}
