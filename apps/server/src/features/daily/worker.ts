// A thread runs this file to make one course, because the champion's run takes too long for the thread that ticks.
import { parentPort, workerData } from "node:worker_threads";
import { yieldToTicks } from "../../platform/bots/yield-to-ticks.ts";
import { makeCourse } from "./make-course.ts";

yieldToTicks();
parentPort?.postMessage(makeCourse(workerData as string));
