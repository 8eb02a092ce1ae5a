/** This script waits for a settled frame of a page that was opened with `?trace`, and counts the colours in it. */
export const COUNT_COLOURS = `new Promise((resolve) => addEventListener("zmeika:frame", ({ detail }) => {
  if (!detail.isSettled) return;
  const pen = new OffscreenCanvas(32, 32).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0, 32, 32);
  resolve(new Set(new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer)).size);
}))`;
