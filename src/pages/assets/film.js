"use strict";
/* exported Film */

/**
 * A board that can stand at any step. It keeps no board but the first: each column counts its
 * surviving cells, from the bottom, in a Fenwick tree.
 */
class Film {
  /** @param {BoardData} board */
  constructor(board) {
    this.board = board;
    this.width = board.width;
    this.height = board.cells.length / board.width;
    this.steps = ("squares" in board.script ? board.script.squares : board.script.waves).length;
    this.position = 0;
    /** @type {number[]} Where the cells removed so far stood at the start. */
    this.gone = [];
    const all = new Int32Array(this.height + 1).map((_, node) => node & -node);
    this.survivors = Array.from({ length: this.width }, () => all.slice());
  }

  /**
   * The places that a step removes, in reading order.
   * @param {number} step
   */
  marked(step) {
    const { script } = this.board;
    if (step < 0 || step >= this.steps) return [];
    if ("waves" in script) return script.waves[step];
    const corner = script.squares[step];
    return [corner, corner + 1, corner + this.width, corner + this.width + 1];
  }

  /** @param {number} step */
  seek(step) {
    for (; this.position < step; this.position++) {
      for (const place of this.marked(this.position)) {
        const origin = this.origin(place);
        this.gone.push(origin);
        this.count(origin, -1);
      }
    }
    while (this.position > step) {
      this.position--;
      this.marked(this.position).forEach(() => this.count(this.gone.pop() ?? 0, 1));
    }
  }

  /**
   * The place at the start of what now stands in a place; negative above the column.
   * @param {number} place
   */
  origin(place) {
    const column = place % this.width;
    const tree = this.survivors[column];
    let under = this.height - 1 - (place - column) / this.width;
    let level = 0;
    for (let bit = 1 << (31 - Math.clz32(this.height)); bit > 0; bit >>= 1) {
      if (level + bit <= this.height && tree[level + bit] <= under) {
        level += bit;
        under -= tree[level];
      }
    }
    return (this.height - 1 - level) * this.width + column;
  }

  /**
   * An index into the symbols; 0 for no candy.
   * @param {number} origin
   */
  kind(origin) {
    return origin < 0 ? 0 : this.board.cells.charCodeAt(origin) - "@".charCodeAt(0);
  }

  /**
   * @param {number} origin
   * @param {number} change
   */
  count(origin, change) {
    const tree = this.survivors[origin % this.width];
    let node = this.height - Math.floor(origin / this.width);
    for (; node <= this.height; node += node & -node) tree[node] += change;
  }
}
