import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { RequestHandler } from "express";
import staticGzip from "express-static-gzip";

/** The built page, compressed at build time so that serving it takes nothing from the ticks. */
export function pageFiles(dist: URL): RequestHandler {
  const root = fileURLToPath(new URL("web/", dist));
  return staticGzip(root, {
    serveStatic: {
      setHeaders(response, path) {
        // An asset's name holds a hash of its content.
        if (path.startsWith(`${root}assets${sep}`))
          response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
        // A worker has the policy of its own script. This one alone may ask other servers, and it knows no secret.
        if (path.startsWith(`${root}assets${sep}probe-worker-`))
          response.setHeader("Content-Security-Policy", "default-src 'none'; connect-src http: https:");
      },
    },
  });
}
