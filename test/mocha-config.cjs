/**
 * Configures a suite that runs several of a folder's files at once. The `longest` files start first, so that none
 * of them is left to run alone at the end.
 */
module.exports = ({ folder, longest, more = [], jobs, timeout }) => ({
  import: "tsx",
  require: "./test/plain-exports.cjs",
  spec: [
    ...longest.map((name) => `${folder}/${name}.test.ts`),
    ...more,
    `${folder}/**/!(${longest.join("|")}).test.ts`,
  ],
  parallel: true,
  jobs,
  timeout,
  "forbid-only": true,
  "forbid-pending": true,
});
