export { addBot, claimName, meOf, replaceKey, setBotKey } from "./account-queries.ts";
export { deleteBot, deletePlayer, exportOf } from "./data-queries.ts";
