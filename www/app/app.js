import { render } from "lit-html";
import { Solver } from "./engine/solver.js";
import { closeOtherMenus } from "./panels/controls.js";
import { dropFiles } from "./panels/files.js";
import { InputPanel } from "./panels/input.js";
import { JudgePanel } from "./panels/judge.js";
import { OutputPanel } from "./panels/output.js";
import { page } from "./panels/page.js";
import { PlayerPanel } from "./panels/player.js";
import { FileOpener } from "./state/file-opener.js";
import { isLink, unpack } from "./state/link.js";
import { migrate } from "./state/migration.js";
import { Notices } from "./state/notices.js";
import { Session } from "./state/session.js";
import { Records } from "./state/storage.js";
import { StatementPanel } from "./statement/panel.js";
import { LongViewLoader } from "./text/size.js";

/**
 * The whole page: a session for each problem, and the panels that show the open one. The page is
 * drawn as one function of this state, so whatever changes the state calls `redraw`.
 */
export class App {
  #root;
  #isDrawDue = false;

  redraw = () => {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      render(page(this), this.#root);
    });
  };

  storage = new Records();
  notices = new Notices(this.redraw);
  files = new FileOpener(this);
  longViews = new LongViewLoader(this);
  /** Every text that the user can change. @type {import("./state/draft.js").Draft[]} */
  drafts = [];

  /** @param {HTMLElement} root */
  static async start(root) {
    const solver = new Solver();
    const app = new App(root, solver, await solver.ask((api) => api.problems()));
    if (!(await app.#openLink())) app.show(app.session);
    app.#listen();
    return app;
  }

  /**
   * @param {HTMLElement} root
   * @param {Solver} solver
   * @param {import("workings").ProblemInfo[]} problems
   */
  constructor(root, solver, problems) {
    this.#root = root;
    this.solver = solver;
    migrate(this.storage);
    this.sessions = problems.map((problem) => new Session(this, problem));
    const { problem } = this.storage.load("tab", { problem: "" });
    this.session = this.#sessionOf(problem) ?? this.sessions[0];
    this.statement = new StatementPanel(this);
    this.inputPanel = new InputPanel(this);
    this.outputPanel = new OutputPanel(this);
    this.player = new PlayerPanel(this);
    this.judgePanel = new JudgePanel(this);
  }

  /** @param {Session} session */
  show(session) {
    this.session = session;
    this.storage.save("tab", { problem: session.problem.id });
    this.player.pause();
    session.solve();
    this.judgePanel.open();
  }

  /**
   * Takes the player to the step that a judgement names, on `input` if one is given.
   * @param {import("./state/session.js").Place & { input?: string, method?: string }} target
   *   With no `method`, the step is one of the problem's first method.
   */
  showStep({ caseNumber, step, method = "", input = this.session.input.text }) {
    const { session } = this;
    this.player.pause();
    if (input !== session.input.text) session.input.replace(input, { by: "a failing input" });
    session.goTo({ caseNumber, step, method, isPractising: false });
    this.statement.close();
    this.player.reveal();
  }

  /**
   * Opens the editor on a program. The code that was there stays among the earlier drafts.
   * @param {string} language Its id.
   * @param {string} code
   * @param {string} name What to call the program, such as "the C++ solution".
   */
  async openCode(language, code, name) {
    this.session.moved({ isPractising: false });
    const panel = await this.judgePanel.choose("solution");
    panel?.openCode(language, code, name);
  }

  #listen() {
    addEventListener("hashchange", () => this.#openLink());
    // A file dropped anywhere that has no use of its own for it becomes the input.
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(type, (event) => dropFiles(this, this.session.input)(event));
    }
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeOtherMenus);
  }

  /** Returns whether the address held a link that could be opened. */
  async #openLink() {
    const fragment = location.hash;
    if (!isLink(fragment)) return false;
    // The link becomes the draft. Left in the address, it would undo later edits on a reload.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      const ids = this.sessions.map(({ problem }) => problem.id);
      const { problem, input, practice, ...place } = await unpack(fragment, ids);
      const session = /** @type {Session} */ (this.#sessionOf(problem));
      session.input.replace(input, { by: "a link", isOwn: true });
      session.goTo({ ...place, isPractising: practice });
      if (session === this.session) this.judgePanel.open();
      else this.show(session);
      this.player.pause();
      return true;
    } catch (error) {
      this.notices.warn(error);
      return false;
    }
  }

  /** @param {string} id */
  #sessionOf(id) {
    return this.sessions.find(({ problem }) => problem.id === id);
  }
}
