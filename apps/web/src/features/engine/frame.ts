import holderUrl from "./sandbox-holder.html?url&no-inline";

/** Nothing may be fetched, and no text may be run as a script. The frame's worker inherits this policy. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** The frame only starts the worker, and hands it the port. Removing the frame ends the worker. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent && source !== parent.parent) return;
  onmessage = null;
  window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, ports);
};
</script>`;

export interface Frame {
  readonly port: MessagePort;
  remove(): void;
}

let holder: Promise<HTMLElement> | undefined;

/** Runs a script in a worker that has an origin of its own, and no network. */
export async function openFrame(script: Blob, { port1, port2 } = new MessageChannel()): Promise<Frame> {
  const parent = await (holder ??= openHolder());
  const frame = parent.ownerDocument.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  await attach(frame, parent);
  frame.contentWindow?.postMessage(script, "*", [port2]);
  return {
    port: port1,
    remove() {
      port1.close();
      frame.remove();
    },
  };
}

/**
 * A frame from `srcdoc` inherits its parent's policy, and the page's own policy allows no WebAssembly. So the frames
 * live in an empty document, which is a file that can be served with another policy.
 */
async function openHolder(): Promise<HTMLElement> {
  const frame = Object.assign(document.createElement("iframe"), { src: holderUrl, hidden: true });
  await attach(frame, document.documentElement);
  if (frame.contentDocument?.title === "Sandboxes") return frame.contentDocument.body;
  frame.remove();
  holder = undefined;
  throw new Error("the server did not answer");
}

function attach(frame: HTMLIFrameElement, parent: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    frame.onload = resolve;
    parent.append(frame);
  });
}
