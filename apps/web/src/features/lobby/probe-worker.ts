// The page may talk to its own server alone. This worker has a policy of its own, and tells only yes or no.
const ANSWER_MS = 4000;

addEventListener("message", ({ data: origin }: MessageEvent<string>) => {
  void fetch(`${origin}/healthz`, { credentials: "omit", signal: AbortSignal.timeout(ANSWER_MS) })
    .then(async (response) => (await response.text()) === "ok")
    .catch(() => false)
    .then((answers) => postMessage(answers));
});
