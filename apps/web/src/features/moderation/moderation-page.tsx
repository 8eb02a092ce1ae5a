import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { prefer } from "../../app/preferences.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../../text/languages.ts";
import { language } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";
import { ActDialog, type Target } from "./act-dialog.tsx";
import { Log, Maps, Online, Reports, Tournaments } from "./lists.tsx";
import { noticeOfFailure, operatorApi } from "./operator-api.ts";
import { t } from "./text.ts";

const REFRESH_MS = 5000;

export function ModerationPage(): VNode {
  const [search, target] = [useSignal(""), useSignal<Target | null>(null)];
  const attempts = useMemo(() => new Attempts(), []);
  const { value: overview, error, reload } = useLoaded(() => operatorApi.overview(search.value.trim()), []);
  useLayoutEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.title = `${t("page.title")} · ${t("title")}`;
  });
  const change = (request: () => Promise<unknown>): void =>
    attempts.run(() => request().then(reload), noticeOfFailure);
  const onAct = (chosen: Target): void => void (target.value = chosen);
  const notice = error === undefined ? attempts.notice.value : noticeOfFailure(error);
  return (
    <main class="moderation">
      <header>
        <h1>{t("page.title")}</h1>
        <a href="/monitor/">{t("page.monitor")}</a>
        <Choice
          label={t("options.language")}
          options={LANGUAGES}
          value={language.value}
          nameOf={(each) => LANGUAGE_NAMES[each]}
          onChange={(each) => prefer({ language: each })}
        />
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
          aria-label={t("page.search")}
          placeholder={t("page.search")}
          value={search.value}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        <button type="submit">{t("page.find")}</button>
        <button type="button" onClick={() => onAct({})}>
          {t("page.anAddress")}
        </button>
      </form>
      {notice && (
        <p class="notice" role="alert">
          {notice.text()}
        </p>
      )}
      {overview && overview.database !== "ready" && <p class="notice">{t(`page.${overview.database}`)}</p>}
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
