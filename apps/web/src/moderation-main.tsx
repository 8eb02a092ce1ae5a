import { render } from "preact";
import { ModerationPage } from "./features/moderation/moderation-page.tsx";

render(<ModerationPage />, document.body);
