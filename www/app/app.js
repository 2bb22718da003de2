import { render } from "lit-html";
import { Solver } from "./engine/solver.js";
import { page } from "./page.js";
import { CheckPanel } from "./panels/check.js";
import { InputPanel } from "./panels/input.js";
import { OutputPanel } from "./panels/output.js";
import { PlayerPanel } from "./panels/player.js";
import { sendKeysToPlayer } from "./panels/player-keys.js";
import { FileOpener } from "./state/file-opener.js";
import { isLink, unpack } from "./state/link.js";
import { migrate } from "./state/migration.js";
import { Notices } from "./state/notices.js";
import { keepRoute, routeInAddress, storedRoute } from "./state/route.js";
import { Session } from "./state/session.js";
import { Records } from "./state/storage.js";
import { StatementPanel } from "./statement/panel.js";
import { takeDroppedFiles } from "./widgets/files.js";
import { Lazy } from "./widgets/lazy.js";
import { closeOtherMenus } from "./widgets/menu.js";

/** @import { View } from "./state/route.js" */

const OTHER_LANGUAGE = "This link holds a program in a language that this site doesn't offer.";
const NO_EDITOR =
  "This link needs the editor, which could not be loaded. Reload the page and open the link again.";

/**
 * The whole page: a session for each problem, the view that is open, and the panels. The page is
 * drawn as one function of this state, so whatever changes the state calls `redraw`.
 */
export class App {
  #root;
  #isDrawDue = false;
  /** The session whose input the solver holds. @type {Session | null} */
  #solving = null;
  /** Where closing the statement leads. @type {View} */
  #viewBeforeReading = "watch";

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
  /** Every text that the user can change. @type {import("./state/draft.js").Draft[]} */
  drafts = [];

  /** @param {HTMLElement} root */
  static async start(root) {
    const solver = new Solver();
    const app = new App(root, solver, await solver.ask((api) => api.problems()));
    await app.#followAddress();
    if (!app.#solving) app.show({});
    addEventListener("hashchange", () => app.#followAddress());
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeOtherMenus);
    takeDroppedFiles((file, target) => app.#openDropped(file, target));
    sendKeysToPlayer();
    return app;
  }

  /**
   * @param {HTMLElement} root
   * @param {Solver} solver
   * @param {import("workings").ProblemInfo[]} problems
   */
  constructor(root, solver, problems) {
    this.#root = root;
    const { storage, notices, drafts, files, redraw } = this;
    const host = { storage, notices, drafts, redraw };
    const isOpen = (/** @type {Session} */ session) => session === this.#solving;
    migrate(storage);
    this.sessions = problems.map((problem) => new Session({ ...host, solver, isOpen }, problem));
    const { problem, view } = storedRoute(storage);
    this.session = this.#sessionOf(problem);
    /** @type {View} */
    this.view = view;

    const showPlayer = () => this.#showPlayer();
    const fetchSolution = async () =>
      new (await import("./solution/panel.js")).SolutionPanel(host, files);
    this.panels = {
      statement: new StatementPanel(redraw, {
        showPlayer,
        openProgram: async (program, name) => {
          this.visit({ view: "write" });
          (await this.panels.solution.load())?.openProgram(this.session, program, name);
        },
      }),
      input: new InputPanel({ files, redraw }),
      output: new OutputPanel({ notices, redraw, showPlayer }),
      check: new CheckPanel({ files, redraw, showPlayer }),
      player: new PlayerPanel(() => this.session),
      solution: new Lazy("editor", fetchSolution, redraw),
    };
  }

  /**
   * Changes the problem, the view or both. Nothing else changes either.
   * @param {{ session?: Session, view?: View }} next
   * @param {boolean} [isNewEntry] Whether Back should undo it.
   */
  show({ session = this.session, view = this.view }, isNewEntry = false) {
    const { player, statement, solution } = this.panels;
    player.pause();
    if (session !== this.session || view !== this.view) this.notices.dropWarning();
    this.session = session;
    if (view === "read" && this.view !== "read") this.#viewBeforeReading = this.view;
    this.view = view;
    keepRoute(this.storage, { problem: session.problem.id, view }, isNewEntry);
    if (session !== this.#solving) {
      this.#solving = session;
      session.solve();
    }
    if (view === "read" || view === "write") statement.load();
    if (view === "write" && solution.value) solution.value.open(session);
    else if (view === "write") solution.load().then((panel) => panel?.open(this.session));
    this.redraw();
  }

  /**
   * Goes where the user has asked to, with an entry in the history.
   * @param {{ session?: Session, view?: View }} next
   */
  visit(next) {
    this.show(next, true);
  }

  toggleReading() {
    this.visit({ view: this.view === "read" ? this.#viewBeforeReading : "read" });
  }

  /**
   * Opens the current input as another problem's, whose own draft goes among its earlier ones.
   * @param {Session} session
   */
  moveInputTo(session) {
    const { input, problem } = this.session;
    session.input.replace(input.text, { by: `one from the ${problem.title} tab`, isOwn: true });
    session.moved({ isPractising: false });
    this.visit({ session });
    document.getElementById("problem-panel")?.focus({ preventScroll: true });
  }

  #showPlayer() {
    this.visit({ view: this.view === "check" ? "check" : "watch" });
    queueMicrotask(() => this.panels.player.reveal());
  }

  /**
   * @param {File} file
   * @param {Element | null} target
   */
  #openDropped(file, target) {
    const { input, myOutput } = this.session;
    const solution = this.view === "write" ? this.panels.solution.value : null;
    const looksLikeInput = file.name.endsWith(".in") || target?.closest(".input");
    if (solution && (solution.languages.ofFile(file) || !looksLikeInput))
      solution.openFile(this.session, file);
    else this.files.open(file, target?.closest(".check") ? myOutput : input);
  }

  async #followAddress() {
    const ids = this.sessions.map(({ problem }) => problem.id);
    const route = routeInAddress(ids);
    if (route) return this.show({ session: this.#sessionOf(route.problem), view: route.view });
    if (!isLink(location.hash)) return;
    try {
      await this.#openLink(await unpack(location.hash, ids));
    } catch (error) {
      this.show({});
      this.notices.warn(error);
    }
  }

  /**
   * Makes what a link holds the draft. The route then takes the link's place in the address, where
   * the link would undo later edits on a reload.
   * @param {import("./state/link.js").Shared} shared
   */
  async #openLink({ problem, input, practice, overview, statement, program, ...place }) {
    const session = this.#sessionOf(problem);
    const solution = program && (await this.panels.solution.load());
    if (program && !solution?.languages.withId(program.language)) {
      throw new Error(solution ? OTHER_LANGUAGE : NO_EDITOR);
    }
    session.input.replace(input, { by: "a link", isOwn: true });
    session.goTo({ ...place, isPractising: practice, isOverview: overview });
    if (program) solution?.openShared(session, program);
    this.show({ session, view: program ? "write" : statement ? "read" : "watch" });
  }

  /**
   * An id that names no problem gives the first.
   * @param {string} id
   */
  #sessionOf(id) {
    return this.sessions.find(({ problem }) => problem.id === id) ?? this.sessions[0];
  }
}
