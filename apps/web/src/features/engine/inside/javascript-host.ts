import { faultText } from "@zmeika/runner";
import { JAVASCRIPT_GLOBALS } from "./javascript-globals.ts";

/**
 * This function runs inside QuickJS, before the bot. Its `load`, `move` and `poll` return a reply as JSON, or "waiting"
 * while a timer may still bring one, or "stuck".
 */
export const JAVASCRIPT_HOST = String.raw`(function (print, now, randoms, exit, noModule) {
"use strict";
const { parse, stringify } = JSON;
let brain, reply, stray, turn = 0;
${JAVASCRIPT_GLOBALS}

function describe(error) {
  // QuickJS throws null when it has no memory left for an error.
  if (error === null) return "InternalError: out of memory";
  try {
    const line = error instanceof Error && /bot\.mjs:(\d+)/.exec(error.stack)?.[1];
    return String(error).slice(0, 300) + (line ? " (bot.mjs:" + line + ")" : "");
  } catch {
    return "something that cannot be shown";
  }
}

function replyTo(answer) {
  if (typeof answer === "string") return { answer: answer.slice(0, 200), quote: "'" + answer.slice(0, 200) + "'" };
  const plain = (part) => (part === undefined || typeof part === "boolean" ? part : String(part).slice(0, 20));
  const order = typeof answer === "object" && answer && { direction: plain(answer.direction), strike: plain(answer.strike) };
  return { answer: order, quote: inspect(answer, 0).slice(0, 200) };
}

function begin(work, finish) {
  const mine = ++turn;
  const settle = (made) => {
    if (mine !== turn) return;
    reply = stringify(stray === undefined ? made : { thrown: stray });
    stray = undefined;
  };
  const fail = (error) => settle({ thrown: describe(error) });
  reply = undefined;
  runTimers();
  try {
    const result = work();
    if (typeof result?.then === "function") Promise.resolve(result).then(finish).then(settle, fail);
    else settle(finish(result));
  } catch (error) {
    fail(error);
  }
  return state();
}

function state() {
  return reply ?? (timers.size > 0 ? "waiting" : "stuck");
}

function exportsOf(made) {
  if (typeof made !== "function") return made;
  const module = { exports: {} };
  made.call(module.exports, module.exports, require, module);
  return { default: module.exports };
}

function adopt(module) {
  // In CommonJS compiled from "export default", the function is one level further down.
  brain = [module.default, module.default?.default].find((value) => typeof value === "function");
  return brain ? {} : { thrown: "${faultText("noExport")}" };
}

return {
  describe,
  load: (made) => begin(() => exportsOf(made), adopt),
  move: (view) => begin(() => brain(parse(view)), replyTo),
  poll() {
    if (reply === undefined) runTimers();
    return state();
  },
};
})`;
