import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate.ts";
import { Scroller } from "../ui/scroller.tsx";
import { BackButton } from "./back-button.tsx";
import { keepPlace } from "./bookmarks.ts";
import type { Navigation } from "./navigation.ts";
import { NoticeBar, NoticeWords } from "./notice-bar.tsx";
import { type Notice, noticeOf } from "./notice.ts";
import { FieldWindow } from "./stage/field-window.tsx";
import { type Loaded, useLoaded } from "./use-loaded.ts";
import { useTitle } from "./use-title.ts";

/** These are the props of a screen that has an address and is not a game. */
export interface PageProps {
  readonly navigation: Navigation;
  /** The id is the decoded rest of the address after the page's word. It may be empty. */
  readonly id: string;
}

export interface PageComponent {
  (props: PageProps): VNode;
  /** Such a page keeps its state under an overlay, and hides itself there. Any other page is built anew. */
  readonly outlivesOverlay?: boolean;
}

interface Props {
  readonly title: string;
  readonly navigation: Navigation;
  /** These buttons stay in view while the rest scrolls. */
  readonly actions?: ComponentChildren;
  /** The page is a narrow panel beside the field. Otherwise it takes the window's width. */
  readonly showsField?: boolean;
  readonly children: ComponentChildren;
}

/** In a wide page, the children of a `.columns` element stand side by side wherever they fit. */
export function PageScreen({ title, navigation, actions, showsField = false, children }: Props): VNode {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    const box = heading.current?.parentElement?.querySelector(":scope > .scroller > .stack");
    return box ? keepPlace(box) : undefined;
  }, []);
  useTitle(title);
  return (
    <main class="screen page-screen" data-shows-field={showsField} tabIndex={-1}>
      <h1 class="unseen">{t("title")}</h1>
      <section class={showsField ? "panel glass" : "panel"} aria-labelledby={id}>
        <BackButton navigation={navigation} />
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {actions && <div class="actions">{actions}</div>}
        <Scroller>
          <NoticeBar navigation={navigation} />
          {children}
        </Scroller>
      </section>
      {showsField && <FieldWindow />}
    </main>
  );
}

/** Makes a page whose code is fetched when it is first opened. */
export function onDemand(load: () => Promise<PageComponent>): PageComponent {
  return function OnDemand(props) {
    const { value: Page, ...loading } = useLoaded(load, []);
    if (Page) return <Page {...props} />;
    if (loading.error === undefined) return <main class="screen" tabIndex={-1} aria-busy />;
    return (
      <PageScreen title={t("broken.title")} navigation={props.navigation} showsField>
        <Loading {...loading} isDone explain={() => ({ text: () => t("outdated"), isGone: true })} />
      </PageScreen>
    );
  };
}

interface LoadingProps extends Omit<Loaded<unknown>, "value"> {
  readonly isDone: boolean;
  readonly explain?: (error: unknown) => Notice;
}

/** Says that something is loading, or why it did not load. */
export function Loading({ isDone, error, reload, explain = noticeOf }: LoadingProps): VNode | null {
  if (error === undefined) return isDone ? null : <small role="status">{t("loading")}</small>;
  const notice = explain(error);
  return (
    <div class="notice">
      <p role="alert">
        <NoticeWords key={error} notice={notice} />
      </p>
      {!notice.isGone && (
        <button type="button" onClick={reload}>
          {t("retry")}
        </button>
      )}
    </div>
  );
}
