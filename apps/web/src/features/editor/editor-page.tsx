import { useSignal } from "@preact/signals";
import { isMapId, MAX_MAP_NAME_LENGTH } from "@zmeika/client";
import { type Catalogue, MIRRORS, STANDARD_OFFER } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BackButton } from "../../app/back-button.tsx";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { Loading, type PageProps } from "../../app/page-screen.tsx";
import { COPY_SCREEN } from "../../app/route.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { useLobby } from "../../app/use-lobby.ts";
import { useTitle } from "../../app/use-title.ts";
import { mapTitle } from "../../text/format.ts";
import { t } from "../../text/editor/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Board } from "./board.tsx";
import { checksOf, deadEndsOf } from "./checks.ts";
import { draftTitle } from "./draft-title.ts";
import type { Draft } from "./draft.ts";
import { DraftsDialog } from "./drafts-dialog.tsx";
import { drawingOf } from "./drawing.ts";
import { MapActions } from "./map-actions.tsx";
import { Mend } from "./mend.tsx";
import { Pencil } from "./pencil.ts";
import { Toolbar } from "./toolbar.tsx";
import { useDrafts } from "./use-drafts.ts";
import { usePreview } from "./use-preview.ts";
import { Verdict } from "./verdict.tsx";
import "./editor.css";

/** If the address has a map's id, the editor opens that map as a draft. */
export function EditorPage({ id, navigation }: PageProps): VNode {
  useTitle(t("lobby.editor"));
  const drafts = useDrafts();
  const draft = drafts.current;
  const pencil = useMemo(() => new Pencil(draft), [draft]);
  const zoom = useSignal(1);
  const showsDrafts = useSignal(false);
  const { lobby, catalogue } = useLobby(navigation.server);
  useLayoutEffect(() => {
    if (catalogue) draft.suggest(catalogue.offer.defaults);
  }, [draft, catalogue?.offer]);
  const opening = useLoaded(async (signal) => {
    if (id === "") return;
    const opened = await navigation.server.api.map(id);
    if (signal.aborted) return;
    const open = navigation.route.value.screen === COPY_SCREEN ? "copy" : "edit";
    drafts[open](drawingOf(opened), isMapId(id) ? "" : mapTitle(id));
    // Otherwise a reload would open the map again.
    navigation.replace({ screen: "editor" });
  }, []);

  const map = draft.map.value;
  usePreview(map);
  const checks = useMemo(() => checksOf(map, catalogue), [map, catalogue?.offer]);
  const deadEnds = useMemo(() => (checks.players > 0 ? deadEndsOf(map) : []), [checks]);
  return (
    <main class="screen editor" tabIndex={-1}>
      <header>
        <BackButton navigation={navigation} hasEscape={false} />
        <hgroup>
          <h1>{t("lobby.editor")}</h1>
          <p dir="auto">{draftTitle(draft)}</p>
        </hgroup>
        <button type="button" class="drafts" onClick={() => (showsDrafts.value = true)}>
          <Icon name="folder" />
          {t("editor.drafts.title")}
        </button>
      </header>
      <Toolbar draft={draft} pencil={pencil} zoom={zoom} />
      <Board draft={draft} pencil={pencil} zoom={zoom.value} problems={checks.problems} deadEnds={deadEnds} />
      <FieldWindow />
      <section class="sidebar glass" aria-label={t("editor.about")}>
        <Scroller>
          <NoticeBar navigation={navigation} />
          <Loading {...opening} isDone={id === ""} />
          {draft.isUnsaved.value && (
            <p class="notice" role="alert">
              {t("editor.drafts.unsaved")}
            </p>
          )}
          <Verdict
            checks={checks}
            mend={(problem) => <Mend problem={problem} draft={draft} catalogue={catalogue} />}
          />
          <MapActions map={map} checks={checks} name={draft.name} lobby={lobby} navigation={navigation} />
          {!map.spawn && <small>{t("editor.verdict.needsSpawn")}</small>}
          {deadEnds.length > 0 && <small class="dead-ends">{t("editor.verdict.deadEnds")}</small>}
          <Choice
            label={t("editor.mirror.label")}
            options={MIRRORS}
            value={draft.mirror}
            nameOf={(each) => t(`editor.mirror.${each}`)}
            onChange={(each) => draft.setMirror(each)}
          />
          <Fields draft={draft} catalogue={catalogue} />
          <details>
            <summary>{t("editor.board.help")}</summary>
            <small>{t("editor.board.keys")}</small>
          </details>
        </Scroller>
      </section>
      {showsDrafts.value && (
        <DraftsDialog drafts={drafts} catalogue={catalogue} onClose={() => (showsDrafts.value = false)} />
      )}
    </main>
  );
}

function Fields({ draft, catalogue }: { draft: Draft; catalogue: Catalogue | null }): VNode {
  const { min, max } = (catalogue?.offer ?? STANDARD_OFFER).ranges.width;
  const side = (name: "width" | "height"): VNode => (
    <label class="field">
      {t(`editor.size.${name}`)}
      <NumberInput
        min={min}
        max={max}
        value={draft.drawing[name]}
        onChange={(value) => draft.resize(name, value)}
      />
    </label>
  );
  return (
    <div class="map-fields">
      {side("width")}
      {side("height")}
      <label class="field">
        {t("editor.size.name")}
        <input
          maxLength={MAX_MAP_NAME_LENGTH}
          value={draft.name}
          onInput={({ currentTarget }) => draft.rename(currentTarget.value)}
        />
      </label>
    </div>
  );
}
