// Mocha loads TypeScript as CommonJS, in which each export is a chain of getters that V8 cannot inline. Plain values
// let the rules and the bots run about as fast as they do in the build. No export is ever assigned again.
const load = require.extensions[".ts"];

require.extensions[".ts"] = (module, file) => {
  load(module, file);
  module.exports = Object.defineProperty({ ...module.exports }, "__esModule", { value: true });
};
