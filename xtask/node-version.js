/**
 * Says why a version of Node can't build the project, if it can't. The range is Vite's. On any
 * other version npm quietly leaves out Vite's native code, and the build would fail much later.
 * @param {string} version Such as "20.18.1".
 */
export function nodeComplaint(version) {
  const [major, minor] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return null;
  return (
    `Building Workings needs Node 20.19 or a later 20, or Node 22.12 or later. This is ${version}.\n` +
    "Install one from https://nodejs.org and run the same command again."
  );
}
