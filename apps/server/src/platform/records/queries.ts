export { expire } from "./expire.ts";
export { saveMatch } from "./save-match.ts";
export { historyOf } from "./stored-matches.ts";
