import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { LanguageChoice } from "../../app/language-choice.tsx";
import { NoticeText } from "../../app/notice-bar.tsx";
import { noticeOf } from "../../app/notice.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { useTitle } from "../../app/use-title.ts";
import { t } from "../../text/moderation/index.ts";
import { ActDialog, type Target } from "./act-dialog.tsx";
import { Classes, Log, Maps, Online, Reports, Tournaments } from "./lists.tsx";
import { operatorApi } from "./operator-api.ts";

const REFRESH_MS = 5000;

export function ModerationPage(): VNode {
  const search = useSignal("");
  const target = useSignal<Target | null>(null);
  const attempts = useMemo(() => new Attempts(), []);
  const { value: overview, error, reload } = useLoaded(() => operatorApi.overview(search.value.trim()), []);
  useLayoutEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  useTitle(t("moderation.page.title"));
  const change = (request: () => Promise<unknown>): void => attempts.run(() => request().then(reload));
  const onAct = (chosen: Target): void => void (target.value = chosen);
  const notice = error === undefined ? attempts.notice.value : noticeOf(error);
  return (
    <main class="moderation">
      <header>
        <h1>{t("moderation.page.title")}</h1>
        <a href="/monitor/">{t("moderation.page.monitor")}</a>
        <LanguageChoice />
      </header>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          reload();
        }}
      >
        <input
          type="search"
          maxLength={200}
          aria-label={t("moderation.page.search")}
          placeholder={t("moderation.page.search")}
          value={search.value}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        <button type="submit">{t("moderation.page.find")}</button>
        <button type="button" onClick={() => onAct({})}>
          {t("moderation.page.anAddress")}
        </button>
      </form>
      <NoticeText notice={notice} />
      {overview && overview.database !== "ready" && (
        <p class="notice">{t(`moderation.page.${overview.database}`)}</p>
      )}
      {overview && (
        <div class="columns">
          {overview.database === "ready" && (
            <Reports
              reports={overview.reports}
              onAct={onAct}
              onClose={(id) => change(() => operatorApi.closeReport(id))}
            />
          )}
          <Online overview={overview} onAct={onAct} />
          {overview.database === "ready" && (
            <Log acts={overview.acts} onLift={(id) => change(() => operatorApi.lift(id))} />
          )}
          {overview.tournaments.length > 0 && (
            <Tournaments
              tournaments={overview.tournaments}
              onRemove={(id) => change(() => operatorApi.removeTournament(id))}
            />
          )}
          {overview.classes.length > 0 && (
            <Classes
              classes={overview.classes}
              onRemove={(id) => change(() => operatorApi.removeClass(id))}
            />
          )}
          {overview.maps.length > 0 && (
            <Maps maps={overview.maps} onRemove={(id) => change(() => operatorApi.removeMap(id))} />
          )}
        </div>
      )}
      {target.value && (
        <ActDialog
          target={target.value}
          hasDatabase={overview?.database !== "none"}
          onClose={() => {
            target.value = null;
            reload();
          }}
        />
      )}
    </main>
  );
}
