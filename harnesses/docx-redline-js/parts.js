// The library edits XML strings, and leaves the zip and the choice of a target to its caller.

const { DOMParser } = require("@xmldom/xmldom");
const { findParagraph, nth } = require("harness_node");

const FILES = {
  body: /^word\/document\d*\.xml$/,
  textbox: /^word\/(document|header|footer)\d*\.xml$/,
  header: /^word\/header\d*\.xml$/,
  footer: /^word\/footer\d*\.xml$/,
  footnote: /^word\/footnotes\.xml$/,
  endnote: /^word\/endnotes\.xml$/,
  comment: /^word\/comments\.xml$/,
  styles: /^word\/styles\.xml$/,
  numbering: /^word\/numbering\.xml$/,
};

class Part {
  constructor(name, text) {
    const xml = text.trimStart(); // The library's parser throws on a byte order mark.
    Object.assign(this, { name, xml, source: xml, shifts: [] });
  }

  /** The input's elements of one kind. */
  all(tag) {
    this.tree ??= new DOMParser().parseFromString(this.source, "application/xml");
    return [...this.tree.getElementsByTagName(tag)];
  }

  /** The number by which the library now knows a paragraph of the input. */
  reference(paragraph) {
    const index = this.all("w:p").indexOf(paragraph);
    return this.shifts.reduce((sum, { at, by }) => sum + (at < index ? by : 0), index + 1);
  }

  /** Takes the library's result of an operation on a paragraph. */
  update(xml, paragraph) {
    const count = (text) => text.match(/<w:p[ />]/g)?.length ?? 0;
    this.shifts.push({ at: this.all("w:p").indexOf(paragraph), by: count(xml) - count(this.xml) });
    this.xml = xml;
  }
}

class Parts {
  constructor(zip) {
    Object.assign(this, { zip, opened: new Map() });
  }

  async of(story) {
    const files = this.zip.file(FILES[story]);
    for (const file of files.filter(({ name }) => !this.opened.has(name))) {
      this.opened.set(file.name, new Part(file.name, await file.async("string")));
    }
    return files.map(({ name }) => this.opened.get(name));
  }

  async paragraph(edit) {
    const isOfStory = (paragraph) =>
      isInBox(paragraph) === (edit.story === "textbox") && !above(paragraph, "mc:Fallback");
    const places = (await this.of(edit.story)).flatMap((part) =>
      part
        .all("w:p")
        .filter(isOfStory)
        .map((paragraph) => ({ part, paragraph })),
    );
    return findParagraph(edit, places, ({ paragraph }) => textOf(paragraph));
  }

  async rows(edit) {
    const [part] = await this.of("body");
    const table = nth(
      part.all("w:tbl").filter((each) => !isInBox(each)),
      edit.table,
      "table",
    );
    return { part, rows: childrenOf(table, "w:tr").map((row) => childrenOf(row, "w:tc")) };
  }

  store() {
    for (const { name, xml, source } of this.opened.values()) {
      if (xml !== source) this.zip.file(name, xml, { createFolders: false });
    }
  }
}

/** Without what its text boxes hold. */
function ownOf(element, tag) {
  const isOwn = (each) => isInBox(each) === isInBox(element);
  return [...element.getElementsByTagName(tag)].filter(isOwn);
}

function textOf(element) {
  return ownOf(element, "w:t")
    .map((each) => each.textContent)
    .join("");
}

/** A row's texts, with an empty one for each further column that a cell spans. */
function gridOf(cells, texts = cells.map(textOf)) {
  const spanOf = (cell) => Number(ownOf(cell, "w:gridSpan")[0]?.getAttribute("w:val") ?? 1);
  return cells.flatMap((cell, at) => [texts[at], ...Array(spanOf(cell) - 1).fill("")]);
}

/** A text box may have a second copy, for older readers. */
function copiesOf(paragraph) {
  const both = [...(above(paragraph, "mc:AlternateContent")?.getElementsByTagName("w:p") ?? [])];
  const [own, others] = [false, true].map((isCopy) =>
    both.filter((each) => Boolean(above(each, "mc:Fallback")) === isCopy),
  );
  return [paragraph, others[own.indexOf(paragraph)]].filter(Boolean);
}

function isInBox(node) {
  return Boolean(above(node, "w:txbxContent"));
}

function above(node, tag) {
  return !node || node.nodeName === tag ? node : above(node.parentNode, tag);
}

function childrenOf(element, tag) {
  return [...element.childNodes].flatMap((child) => {
    if (child.nodeName === tag) return [child];
    return ["w:sdt", "w:sdtContent"].includes(child.nodeName) ? childrenOf(child, tag) : [];
  });
}

module.exports = { Parts, childrenOf, copiesOf, gridOf, ownOf, textOf };
