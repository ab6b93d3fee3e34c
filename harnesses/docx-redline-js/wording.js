// The library reads new wording as Markdown, and takes away any emphasis that it does not state.

const { findStart } = require("harness_node");

const TAGS = { bold: "b", italic: "i", underline: "u", strike: "s" };
const PROPERTIES = { bold: "w:b", italic: "w:i", underline: "w:u", strike: "w:strike" };
const SIGNS = { "w:tab": "\t", "w:br": "\n", "w:noBreakHyphen": "\u2011" };

/** A paragraph's text, with the emphasis of each of its UTF-16 units. */
class Wording {
  constructor(runs) {
    this.units = runs.flatMap((run) => spelt(textOfRun(run), looksOf(run)));
  }

  get text() {
    return this.units.map(({ unit }) => unit).join("");
  }

  /** Unchanged text at either end keeps its emphasis, and the rest takes that of what it replaces. */
  replace(start, old, text) {
    let [head, tail] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const removed = old.length - head - tail;
    const { looks } = this.units[start + head - (removed ? 0 : 1)] ?? this.units[0] ?? {};
    this.units.splice(start + head, removed, ...spelt(text.slice(head, text.length - tail), looks));
  }

  format(edit) {
    const start = findStart(edit, this.text);
    const asked = Object.keys(TAGS).filter((look) => typeof edit[look] === "boolean");
    const changed = Object.fromEntries(asked.map((look) => [look, edit[look]]));
    for (const each of this.units.slice(start, start + edit.find.length)) {
      each.looks = { ...each.looks, ...changed };
    }
  }

  get markdown() {
    const stretches = [];
    for (const { unit, looks } of this.units) {
      const tags = Object.keys(TAGS)
        .filter((look) => looks[look])
        .map((look) => TAGS[look]);
      if (stretches.at(-1)?.tags.join() === tags.join()) stretches.at(-1).text += unit;
      else stretches.push({ tags, text: unit });
    }
    const wrap = (text, tag) => text.replace(/.+/g, (line) => `<${tag}>${line}</${tag}>`);
    return stretches.map(({ tags, text }) => tags.reduce(wrap, text)).join("");
  }
}

function spelt(text, looks = {}) {
  return text.split("").map((unit) => ({ unit, looks }));
}

function textOfRun(run) {
  const textOf = (node) => (node.nodeName === "w:t" ? node.textContent : SIGNS[node.nodeName]);
  return [...run.childNodes].map(textOf).join("");
}

function looksOf(run) {
  const holder = [...run.childNodes].find((node) => node.nodeName === "w:rPr");
  const isOn = (node) => !["0", "false", "none"].includes(node.getAttribute("w:val"));
  const has = (tag) => [...(holder?.childNodes ?? [])].some((n) => n.nodeName === tag && isOn(n));
  return Object.fromEntries(Object.entries(PROPERTIES).map(([look, tag]) => [look, has(tag)]));
}

module.exports = { Wording };
