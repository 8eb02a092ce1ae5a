import type { ComponentChildren, VNode } from "preact";
import { t } from "../text/translate.ts";
import { Panel } from "../ui/panel.tsx";
import type { Navigation } from "./navigation.ts";
import { NoticeBar } from "./notice-bar.tsx";
import { type Notice, noticeOf } from "./notice.ts";
import { SettingsButtons } from "./settings.tsx";
import { FieldWindow } from "./stage/field-window.tsx";
import { type Loaded, useLoaded } from "./use-loaded.ts";

/** Of a screen that has an address and is no game. */
export interface PageProps {
  readonly navigation: Navigation;
  /** What follows its word in the address, decoded; empty if nothing does. */
  readonly id: string;
}

interface Props {
  readonly title: string;
  readonly navigation: Navigation;
  /** Buttons beside the way back. */
  readonly actions?: ComponentChildren;
  /** On a phone too, room is left for the field. */
  readonly showsField?: boolean;
  readonly children: ComponentChildren;
}

export function PageScreen({ title, navigation, actions, showsField = false, children }: Props): VNode {
  return (
    <main class="screen page-screen" data-shows-field={showsField} tabIndex={-1}>
      <h1 class="unseen">{t("title")}</h1>
      <Panel
        title={title}
        footer={
          <div class="actions">
            {actions}
            <button type="button" onClick={() => navigation.toLobby()}>
              {t("lobby.toLobby")}
            </button>
          </div>
        }
      >
        <NoticeBar navigation={navigation} />
        {children}
      </Panel>
      <FieldWindow />
      <div class="tools">
        <SettingsButtons />
      </div>
    </main>
  );
}

/** A page whose code is fetched when it is first opened. */
export function onDemand(load: () => Promise<(props: PageProps) => VNode>): (props: PageProps) => VNode {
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

/** Says that something is on its way, or why it has not come. */
export function Loading({ isDone, error, reload, explain = noticeOf }: LoadingProps): VNode | null {
  if (error === undefined) return isDone ? null : <small role="status">{t("loading")}</small>;
  const notice = explain(error);
  return (
    <div class="notice">
      <p role="alert">{notice.text()}</p>
      {!notice.isGone && (
        <button type="button" onClick={reload}>
          {t("retry")}
        </button>
      )}
    </div>
  );
}
