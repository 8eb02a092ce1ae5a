import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../text/translate.ts";
import { Panel } from "../ui/panel.tsx";

/** Replaces a screen that throws with an offer to reload. A reload keeps the player's seat. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, unknown];
  if (error === undefined) return <>{children}</>;
  return (
    <main class="screen join-screen" tabIndex={-1}>
      <h1 class="unseen">{t("title")}</h1>
      <Panel title={t("broken.title")}>
        <p role="alert">{t("broken.explained")}</p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("broken.reload")}
        </button>
      </Panel>
    </main>
  );
}
