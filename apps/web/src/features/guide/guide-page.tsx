import { useSignal } from "@preact/signals";
import { BOT_LANGUAGES, type BotLanguage } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import guideEn from "../../../../../docs/guide.md?raw";
import guideRu from "../../../../../docs/ru/guide.md?raw";
import teachingRu from "../../../../../docs/ru/teaching.md?raw";
import teachingEn from "../../../../../docs/teaching.md?raw";
import type { PageProps } from "../../app/page-screen.tsx";
import { BackButton } from "../../app/back-button.tsx";
import { useTitle } from "../../app/use-title.ts";
import { en } from "../../text/guide/en.ts";
import { ru } from "../../text/guide/ru.ts";
import { language, translatorFor } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";
import { render } from "./render.ts";
import "./guide.css";

const t = translatorFor({ en, ru });
const DOCS = { guide: { en: guideEn, ru: guideRu }, teaching: { en: teachingEn, ru: teachingRu } };
const NAMES = { python: "Python", javascript: "JavaScript" };

/** Shows the guide to writing a bot or, at `#/guide/teaching`, the teacher's plan. */
export function GuidePage({ id, navigation }: PageProps): VNode {
  const page = id === "teaching" ? id : "guide";
  useTitle(t(page));
  const markdown = DOCS[page][language.value];
  const { html, headings } = useMemo(() => render(markdown), [markdown]);
  const examples = useSignal<BotLanguage>("python");
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    main.current?.focus();
  }, [page]);
  const goTo = (index: number): void => {
    const heading = main.current?.querySelectorAll<HTMLElement>("article h2")[index];
    heading?.setAttribute("tabindex", "-1");
    heading?.scrollIntoView();
    heading?.focus();
  };

  return (
    <main
      ref={main}
      class="screen guide"
      tabIndex={-1}
      data-page={page}
      data-examples={examples.value}
      data-keeps-keys
    >
      <header>
        <BackButton navigation={navigation} />
        <a class="button" href="#/workshop">
          {t("workshop")}
        </a>
        <a href={page === "guide" ? "#/guide/teaching" : "#/guide"}>
          {t(page === "guide" ? "teaching" : "guide")}
        </a>
        <button type="button" class="quiet" onClick={() => print()}>
          {t("print")}
        </button>
      </header>
      {page === "guide" && (
        <nav aria-label={t("contents")}>
          <Choice
            label={t("examples")}
            options={BOT_LANGUAGES}
            value={examples.value}
            nameOf={(each) => NAMES[each]}
            onChange={(each) => (examples.value = each)}
          />
          {headings.map((heading, index) => (
            <button key={heading} type="button" class="quiet" onClick={() => goTo(index)}>
              {heading}
            </button>
          ))}
        </nav>
      )}
      <article dangerouslySetInnerHTML={{ __html: html }} />
    </main>
  );
}
