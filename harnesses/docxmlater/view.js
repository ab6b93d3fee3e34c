// Finds a job's targets among docxmlater's objects.

const { ComplexField, Paragraph, Revision, StructuredDocumentTag, Table } = require("docxmlater");
const { Cannot, findParagraph, findStart, nth, squeezed } = require("harness_node");

function paragraphOf(document, edit) {
  return findParagraph(edit, paragraphsOf(document, edit.story), textOf);
}

function paragraphsOf(document, story) {
  if (story === "body") return document.getAllParagraphs();
  if (story === "footnote") return notes(document.getFootnoteManager().getAllFootnotes());
  if (story === "endnote") return notes(document.getEndnoteManager().getAllEndnotes());
  if (story === "header" || story === "footer") {
    return marginsOf(document, story).flatMap((each) => each.getElements().flatMap(within));
  }
  throw new Cannot(`docxmlater cannot edit the story \`${story}\``);
}

function marginsOf(document, story) {
  const manager = document.getHeaderFooterManager();
  const entries = story === "header" ? manager.getAllHeaders() : manager.getAllFooters();
  return entries.map((entry) => entry[story]);
}

function within(block) {
  if (block instanceof Table) return cellsOf(block).flatMap((cell) => cell.getParagraphs());
  return [block];
}

function cellsOf(table) {
  return table.getRows().flatMap((row) => row.getCells());
}

/** A loaded header or footer is saved as it was read, unless it is cleared and filled again. */
function refresh(document, story, paragraph) {
  if (story !== "header" && story !== "footer") return;
  const holds = (each) => each.getElements().flatMap(within).includes(paragraph);
  const margin = marginsOf(document, story).find(holds);
  const blocks = margin.getElements();
  margin.clear();
  blocks.forEach((each) => margin[each instanceof Table ? "addTable" : "addParagraph"](each));
}

function notes(all) {
  return all.flatMap((note) => note.getParagraphs());
}

/** Those that are not deleted. */
function runsOf(paragraph) {
  const isGone = (item) => item instanceof Revision && /delete|moveFrom/.test(item.getType());
  const gone = paragraph
    .getContent()
    .filter(isGone)
    .flatMap((revision) => revision.getRuns());
  return paragraph.getRuns().filter((run) => !gone.includes(run));
}

function textOf(paragraph) {
  return runsOf(paragraph)
    .map((run) => run.getText())
    .join("");
}

/** The runs that hold an edit's words, each with the offsets of its share. */
function spansOf(paragraph, edit) {
  let from = findStart(edit, textOf(paragraph));
  return runsOf(paragraph).flatMap((run) => {
    const length = run.getText().length;
    const span = { run, start: Math.max(from, 0), end: Math.min(from + edit.find.length, length) };
    from -= length;
    return span.start < span.end ? [span] : [];
  });
}

/** A field is one object, whose result is in none of the paragraph's runs. */
function fieldOf(paragraph, edit) {
  if (textOf(paragraph).includes(edit.find)) return undefined;
  const fields = paragraph.getContent().filter((each) => each instanceof ComplexField);
  const before = [...edit.paragraph].slice(0, edit.start).join("");
  return fields.filter((each) => each.getResult() === edit.find)[
    before.split(edit.find).length - 1
  ];
}

/** The job counts nested tables too, which docxmlater keeps as raw XML. */
function tableOf(document, edit) {
  const rawOf = (table) => cellsOf(table).flatMap((cell) => cell.getRawNestedContent());
  const nested = (table) => rawOf(table).flatMap(({ xml }) => xml.match(/<w:tbl[ >]/g) ?? []);
  const counted = document.getAllTables().flatMap((table) => [table, ...nested(table)]);
  const table = nth(counted, edit.table, "table");
  if (!(table instanceof Table)) throw new Cannot("docxmlater cannot edit a nested table");
  return table;
}

/** The document or the cell, through whose calls a paragraph is placed or removed. */
function cellOf(document, paragraph) {
  if (document.getBodyElements().includes(paragraph)) return null;
  const cells = document.getAllTables().flatMap(cellsOf);
  return nth(
    cells.filter((cell) => cell.getParagraphs().includes(paragraph)),
    0,
    "container",
  );
}

function commentOf(document, edit) {
  const isMeant = (comment) =>
    comment.getAuthor() === edit.comment_author &&
    squeezed(comment.getText()) === squeezed(edit.comment);
  return nth(document.getAllCommentsWithReplies().filter(isMeant), 0, "comment");
}

/** Only a control that holds whole paragraphs is an object. */
function controlsOf(document, edit) {
  const isMeant = (each) =>
    each instanceof StructuredDocumentTag &&
    [each.getTag(), each.getAlias()].includes(edit.control);
  const controls = document.getBodyElements().filter(isMeant);
  nth(controls, 0, "control");
  return controls.map((control) =>
    control.getContent().filter((each) => each instanceof Paragraph),
  );
}

module.exports = {
  cellOf,
  commentOf,
  controlsOf,
  fieldOf,
  paragraphOf,
  refresh,
  runsOf,
  spansOf,
  tableOf,
};
