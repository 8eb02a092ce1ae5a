// The page may connect only to its own server. This worker has its own security policy, and reports only yes or no.
const ANSWER_MS = 4000;

addEventListener("message", ({ data: origin }: MessageEvent<string>) => {
  void fetch(`${origin}/healthz`, { credentials: "omit", signal: AbortSignal.timeout(ANSWER_MS) })
    .then(async (response) => (await response.text()) === "ok")
    .catch(() => false)
    .then((answers) => postMessage(answers));
});
