// These scripts run in the page, and spare the processor work that a test does not look at.

/** Leaves out WebGL's painting, unless `isPainted` is set. */
export const NO_PAINTING = `for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"]) {
  const paint = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    if (window.isPainted) paint.apply(this, args);
  };
}`;

/** The page still builds every note, but in a context that never renders them. It finds no gamepads. */
export const NO_DEVICES = `{
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(2, 1, 44100); }
    get state() { return "running"; }
    get currentTime() { return performance.now() / 1000; }
  };
  if (navigator.getGamepads) Navigator.prototype.getGamepads = () => [];
  const listen = addEventListener;
  window.addEventListener = (type, ...rest) => type === "gamepadconnected" || listen(type, ...rest);
}`;

/** Gives the page about ten animation frames a second, as a slow device does. `requestRealFrame` does not wait. */
export const FEW_FRAMES = `{
  const request = (window.requestRealFrame = requestAnimationFrame.bind(window));
  const waiting = new Set();
  window.requestAnimationFrame = (draw) => {
    const id = setTimeout(() => request((now) => waiting.delete(id) && draw(now)), 85);
    waiting.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    clearTimeout(id);
    waiting.delete(id);
  };
}`;
