/* A textbook problem: its rules or position go in, and its win table and answers come out. */

/** @type {Record<string, Partial<TypedRules>>} */
const TEXTBOOK_EXAMPLES = {
  two_heaps: { start: ["7", "S"], moves: "+1, ×2", limit: "65" },
  one_heap: { start: ["S"], moves: "+1, +4, ×3", limit: "70" },
  shrinking: { start: ["S"], moves: "−2, −5, :3", compare: "<=", limit: "19" },
  overshoot: { start: ["S"], moves: "+1, ×2, ×3", limit: "36", last: "", last_mover_wins: "sum <= 60" },
  no_repeat: { start: ["S"], moves: "+1, +2, ×2", limit: "43", no_repeat: "opponent" },
  position: { start: ["6", "25"], moves: "+1, ×2", limit: "65" },
};

const textbook = {
  game: "stones",
  rules: typedRules(TEXTBOOK_EXAMPLES.two_heaps),
  /** @type {TypedPosition} */
  position: { vertices: 7, red: "1-3, 1-6, 2-6, 4-7, 5-7", blue: "1-2, 1-7, 3-6, 4-5, 6-7" },
  /** @type {Record<string, string | undefined> | undefined} Those of the solution on the screen. */
  solvedOptions: undefined,
};

/** As in src/app/quick.h. @returns {Record<string, string | undefined>} */
function textbookOptions() {
  const { game, rules, position } = textbook;
  if (game === "sim") return { ...position, vertices: `${position.vertices}` };
  const { last_mover_wins: last, no_repeat: repeats, ...others } = ruleMembers(rules);
  const start = rules.start.map((heap) => (/^[a-z]$/.test(heap) ? heap.toUpperCase() : heap)).join(",");
  const range = rules.range.trim() || undefined;
  return { ...others, "last-mover-wins": last, "no-repeat": repeats, moves: rules.moves, start, range };
}

/** What the numbers of the usual questions stand for. @param {string[]} notices */
function usualQuestions(notices) {
  return element("details", { class: "legend" }, element("summary", {}, say("textbook.legend")),
    element("dl", {}, ["19", "19*", "20", "21"].flatMap((id) =>
      [element("dt", {}, id), element("dd", {}, say(`textbook.question.${id}`))])),
    notices.length > 0 && element("p", { class: "soft" }, say("textbook.left_out")));
}

/** @param {HTMLElement} root */
function drawTextbook(root) {
  const form = element("form", { class: "card" });
  const answer = element("div", { class: "card solution", hidden: true });

  function forgetSolution() {
    textbook.solvedOptions = undefined;
    answer.hidden = true;
  }

  /** @param {Record<string, string | undefined>} options @returns {Promise<HTMLElement | null>} Its heading. */
  async function solve(options) {
    const reply = await work("textbook", { options });
    if (!reply) return null;
    /** @type {{html: string, games: Challenge[], fault?: Fault}} */
    const { html, games, fault } = reply.result;
    showFormFault(form, fault);
    forgetSolution();
    if (fault) return null;
    textbook.solvedOptions = options;
    const heading = element("h2", {}, say("pupil.solution"));
    answer.replaceChildren(heading, /[A-Z]/.test(options.start ?? "") ? usualQuestions(reply.notices) : "",
      workedSolution(html),
      element("div", { class: "row ending" }, games.map((game) => offerGame(say("pupil.play"), game, "textbook"))));
    answer.hidden = false;
    return heading;
  }

  function drawForm() {
    const games = segments(say("textbook.game"), [["stones", say("pupil.stones")], ["sim", say("pupil.sim")]],
      textbook.game, (game) => {
        textbook.game = game;
        forgetSolution();
        drawForm();
      });
    const examples = Object.entries(TEXTBOOK_EXAMPLES).map(([name, rules]) =>
      actionButton(say(`textbook.example.${name}`), () => {
        textbook.rules = typedRules(rules);
        drawForm();
        solve(textbookOptions());
      }, { class: "chip", "data-key": name }));
    const isStones = textbook.game === "stones";
    redrawKeepingFocus(form, [
      games,
      isStones && element("div", { class: "row examples" },
        element("span", { class: "soft" }, say("textbook.examples")), examples),
      isStones ? new RulesForm(textbook.rules, true).root : new PositionForm(textbook.position).root,
      element("p", {}, element("button", { class: "primary" }, say("textbook.solve"))),
    ]);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    solve(textbookOptions()).then(leadTo);
  };
  root.append(element("h1", {}, say("textbook.heading")), form, answer);
  drawForm();
  if (textbook.solvedOptions) solve(textbook.solvedOptions);
}
