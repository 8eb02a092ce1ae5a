import "./features/contest/styles.css";
import { render } from "preact";
import { followAddress } from "./features/contest/address.ts";
import { FolderSite, readReport } from "./features/contest/folder-site.tsx";
import { startWithTexts } from "./text/translate.ts";
import { keepFocusOnScreen } from "./ui/focus.ts";

keepFocusOnScreen();
startWithTexts(() => render(<FolderSite report={readReport()} address={followAddress()} />, document.body));
