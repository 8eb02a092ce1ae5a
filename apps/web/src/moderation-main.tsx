import { render } from "preact";
import { ModerationPage } from "./features/moderation/moderation-page.tsx";
import { startWithTexts } from "./text/translate.ts";

startWithTexts(() => render(<ModerationPage />, document.body));
