const PULSE_MS = 10;

setInterval(() => postMessage(0), PULSE_MS);

export {};
