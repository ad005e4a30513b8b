"use strict";
/* global byId, make, fill, table, hasModifier */

(() => {
  const FEW = 10;
  /** @type {CoachData} */
  const { nodes, words } = JSON.parse(byId("coach-data").textContent ?? "");
  /** @type {{node: number, reply: string}[]} The replies so far, and where each led. */
  const path = [];
  /** The keys typed so far of a reply. */
  let typed = "";

  /**
   * The candidates at a node.
   * @param {number} node
   * @returns {string[]}
   */
  function secrets(node) {
    const [code, replies] = nodes[node];
    return replies.length === 0 ? [code] : replies.flatMap(([, , child]) => secrets(child));
  }

  /** @param {number} turns */
  function keep(turns) {
    path.length = Math.max(0, turns);
    typed = "";
    draw();
  }

  function draw() {
    const node = path.at(-1)?.node ?? 0;
    const [code, replies] = nodes[node];
    const [left, known] = [secrets(node), replies.length === 0];
    byId("turn").textContent = known ? words.secretFound : fill(words.guessNumber, path.length + 1);
    byId("code").replaceChildren(...[...code].map((symbol) => make("span", "", symbol)));
    byId("code").classList.toggle("known", known);
    const few = left.length <= FEW ? ` (${left.sort().join(", ")})` : "";
    byId("left").textContent = known ? "" : fill(words.candidatesLeft, left.length) + few;
    byId("why").textContent = left.includes(code) ? "" : words.notACandidate;

    const hadFocus = byId("replies").contains(document.activeElement);
    /** @type {HTMLElement[]} A row for each number of strikes. */
    const rows = [];
    for (const [strikes, balls, child] of replies) {
      const reply = `${strikes}S ${balls}B`;
      const button = make("button", "", reply);
      button.dataset.keys = `${strikes}${balls}`;
      button.onclick = () => keep(path.push({ node: child, reply }));
      (rows[strikes] ??= make("div", "")).append(button);
    }
    byId("replies").replaceChildren(...rows.filter(Boolean));
    byId("asking").hidden = known;
    byId("missing").hidden = byId("history").hidden = path.length === 0;
    byId("undo").disabled = byId("restart").disabled = path.length === 0;
    if (hadFocus) (byId("replies").querySelector("button") ?? byId("restart")).focus();

    byId("history").replaceChildren(table(words, path.map((turn, index) => ({
      number: index + 1,
      guess: [nodes[path[index - 1]?.node ?? 0][0]],
      reply: turn.reply,
      left: secrets(turn.node).length,
    }))));
  }

  /** @param {string} digit */
  function type(digit) {
    typed += digit;
    const buttons = [...byId("replies").querySelectorAll("button")];
    const begun = buttons.filter((button) => button.dataset.keys?.startsWith(typed));
    for (const button of buttons) button.classList.toggle("begun", begun.includes(button));
    if (begun.length === 1 && begun[0].dataset.keys === typed) begun[0].click();
    // Even after impossible strikes the balls are waited for, or they would be read as strikes.
    else if (begun.length === 0 && typed.length > 1) typed = "";
  }

  byId("undo").onclick = () => keep(path.length - 1);
  byId("restart").onclick = () => keep(0);
  document.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    if (/^\d$/.test(event.key)) type(event.key);
    else if (event.key === "Backspace") keep(path.length - (typed ? 0 : 1));
    else if (event.key === "Escape") keep(0);
  });
  draw();
})();
