"use strict";
/* exported byId, make, fill, table, hasModifier */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Puts values into a sentence at `{0}`, `{1}` and so on.
 * @param {string} sentence
 * @param {...(string | number)} values
 */
function fill(sentence, ...values) {
  return sentence.replace(/\{(\d)\}/g, (_, index) => values[index].toLocaleString("en"));
}

/**
 * A table of turns.
 * @param {Words} words
 * @param {{number: number, guess: (Node | string)[], reply: string, left: number, remark?: Node}[]} turns
 */
function table(words, turns) {
  const heading = make("tr", "", make("th", ""), make("th", "", words.guess), make("th", "", words.reply),
    make("th", "number", words.left), make("th", ""));
  const rows = turns.map((turn) => make("tr", "",
    make("td", "number faint", String(turn.number)),
    make("td", "code", ...turn.guess),
    make("td", "code", turn.reply),
    make("td", "number", fill("{0}", turn.left)),
    make("td", "", turn.remark ?? "")));
  return make("table", "", heading, ...rows);
}

/**
 * Such keys belong to the browser.
 * @param {KeyboardEvent} event
 */
function hasModifier(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}
