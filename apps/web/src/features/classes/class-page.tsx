import { idInEntryCode } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { t } from "../../text/classes/index.ts";
import "../competition/competition.css";
import "../contest/contest.css";
import "./classes.css";
import { Results } from "./contest/results.tsx";
import { CLASS_TAB, CLASSES_LINK } from "./links.ts";
import { attend } from "./pupil/attendance.ts";
import { CodeScreen } from "./teacher/code-screen.tsx";
import { TeacherPage } from "./teacher/teacher-page.tsx";
import { useClass } from "./use-class.ts";

/** Shows every address that begins with `#/class/CODE`. The class's own address sends a pupil on to the workshop. */
export function ClassPage({ id: address, navigation }: PageProps): VNode {
  const [code = "", page, ...rest] = address.split("/");
  const { view, show, ...loading } = useClass(idInEntryCode(code));
  const joining = view && !view.isTeacher && page !== "results" ? view.id : null;
  useLayoutEffect(() => {
    if (joining === null) return;
    attend(joining);
    navigation.replace({ screen: "workshop", id: CLASS_TAB });
  }, [joining, navigation]);

  if (!view || joining !== null)
    return (
      <PageScreen title={t("title")} navigation={navigation} showsField>
        <Loading {...loading} isDone={false} />
        <a href={CLASSES_LINK}>{t("list.title")}</a>
      </PageScreen>
    );
  if (page === "results") return <Results view={view} path={`/${rest.join("/")}`} navigation={navigation} />;
  if (page === "screen") return <CodeScreen view={view} navigation={navigation} />;
  return <TeacherPage view={view} show={show} navigation={navigation} {...loading} />;
}
