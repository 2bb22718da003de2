import { pack, unpack } from "./link.js";
import { confirm, showNotice, warn } from "./notice.js";
import { Session } from "./session.js";
import { load, save } from "./storage.js";

/** Chat programs and mail clients start to cut links at about this length. */
const LONGEST_SAFE_LINK = 4000;
/** Browsers refuse links not much longer. */
const LONGEST_LINK = 1_000_000;

/** The sessions, which of them is open, and the links that lead into them. */
export class App {
  /**
   * @param {import("workings").ProblemInfo[]} problems
   * @param {import("../engine/solver.js").Solver} solver
   */
  constructor(problems, solver) {
    this.sessions = problems.map((problem) => new Session(problem, solver));
    this.session = this.#sessionOf(load("tab", { problem: "" }).problem) ?? this.sessions[0];
  }

  /** @param {Session} session */
  show(session) {
    this.#select(session);
    session.solve();
  }

  /** Opens the link in the address bar, or else the draft. */
  async openAddress() {
    if (location.hash.length > 1) {
      try {
        const ids = this.sessions.map(({ problem }) => problem.id);
        const { problem, input, caseNumber, step } = await unpack(location.hash, ids);
        this.#select(/** @type {Session} */ (this.#sessionOf(problem)));
        this.session.replace(input, { isOwn: true, place: { caseNumber, step } });
        return;
      } catch (error) {
        warn(error);
      } finally {
        // The link has become the draft. Left in place, it would undo later edits on a reload.
        history.replaceState(null, "", location.pathname + location.search);
      }
    }
    this.session.solve();
  }

  async share() {
    const { problem, draft, place } = this.session;
    const fragment = await pack({ problem: problem.id, input: draft.input, ...place });
    const link = new URL(fragment, location.href).href;
    const length = `${link.length.toLocaleString("en")} characters`;
    if (link.length > LONGEST_LINK) {
      return warn(
        `The link would be too long to send (${length}). Save the input and send the file.`,
      );
    }
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      return showNotice({
        text: "The browser refused to copy. Here is the link:",
        isWarning: true,
        link,
      });
    }
    if (link.length <= LONGEST_SAFE_LINK) return confirm("Link copied.");
    warn(`Link copied, but at ${length} it is too long for many chat and mail programs.`);
  }

  /** @param {Session} session */
  #select(session) {
    this.session = session;
    save("tab", { problem: session.problem.id });
  }

  /** @param {string} id */
  #sessionOf(id) {
    return this.sessions.find(({ problem }) => problem.id === id);
  }
}
