export { addBot, claimName, replaceKey, setBotKey, takeGuest } from "./account-queries.ts";
export { deleteBot, deletePlayer, emptyLog, exportOf } from "./data-queries.ts";
export { meOf } from "./me-queries.ts";
export { sealedKeyFor, setRecoveryCode } from "./recovery-queries.ts";
