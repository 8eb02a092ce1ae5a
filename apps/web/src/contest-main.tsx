import "./features/contest/styles.css";
import { render } from "preact";
import { followAddress } from "./features/contest/address.ts";
import { ContestApp } from "./features/contest/contest-app.tsx";
import { readReport } from "./features/contest/report.ts";
import { startWithTexts } from "./text/translate.ts";

startWithTexts(() => render(<ContestApp report={readReport()} address={followAddress()} />, document.body));
