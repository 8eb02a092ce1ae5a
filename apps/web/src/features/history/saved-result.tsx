import { ratingText, type StoredMatch } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { matchLink } from "../../app/route.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/translate.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { RatingChange } from "./rating-change.tsx";
import { useShareable } from "./use-shareable.ts";

/** Returns a match that has just ended, once the database has stored it. */
export function useSaved(matchId: string): StoredMatch | null {
  const player = useOwnPlayer();
  const { hasDatabase } = player;
  const saved = useLoaded(
    async (signal) => {
      const match = hasDatabase ? await player.server.api.whenSaved(matchId, signal) : null;
      if (match) void player.refresh();
      return match;
    },
    [matchId, hasDatabase],
  );
  return saved.value ?? null;
}

export function NewRating({ saved }: { saved: StoredMatch | null }): VNode | null {
  const { rating = null, change = null, provisional = false } = saved?.standings.find(({ own }) => own) ?? {};
  if (rating === null) return null;
  return (
    <p class="new-rating" role="status">
      {t("stored.yourRating")} <b>{ratingText({ rating, provisional })}</b> <RatingChange change={change} />
    </p>
  );
}

export function SavedLink({ saved }: { saved: StoredMatch | null }): VNode | null {
  const url = useShareable(matchLink(saved?.id ?? ""));
  if (!useOwnPlayer().hasDatabase) return null;
  if (!saved) return <small>{t("stored.saving")}</small>;
  return (
    <details>
      <summary>{t("stored.saved")}</summary>
      <CopyLink url={url} label={t("stored.link")} />
    </details>
  );
}
