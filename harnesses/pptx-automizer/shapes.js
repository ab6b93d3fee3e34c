// The callback that makes an edit in a shape. Each hands nodes to the library's own helpers.

const { ModifyTextHelper, modify, read } = require("pptx-automizer");
const { Cannot, findStart } = require("harness_node");

const { differences } = require("./words");

const STYLES = { bold: "isBold", italic: "isItalics", underline: "isUnderlined" };
const UNTAGGED = { openingTag: "", closingTag: "" };

const CALLBACKS = {
  replace: (edit) => (element) => rewrite(paragraphIn(element, edit), edit, edit.with),

  set_cell: (edit) => (element) => {
    if (!edit.paragraph)
      return refill(element, (rows) => (rows[edit.row][edit.column] = edit.text));
    rewrite(paragraphIn(element, edit), { ...edit, start: 0, find: edit.paragraph }, edit.text);
  },

  format: (edit) => (element) => {
    const asked = Object.keys(STYLES).filter((look) => edit[look] !== null);
    const style = Object.fromEntries(asked.map((look) => [STYLES[look], edit[look]]));
    const paragraph = paragraphIn(element, edit);
    for (const { text, start, end } of spansOf(paragraph, startOf(edit), edit.find.length)) {
      const whole = text.textContent;
      const by = [
        { text: whole.slice(0, start) },
        { text: whole.slice(start, end), style },
        { text: whole.slice(end) },
      ];
      modify.replaceText(
        { replace: whole, by: by.filter((each) => each.text) },
        UNTAGGED,
      )(paragraph);
    }
  },

  insert_row: (edit, shift) => (element) =>
    refill(element, (rows) =>
      rows.splice(shift(edit.row + (edit.position === "after"), 1), 0, edit.cells),
    ),

  delete_row: (edit, shift) => (element) =>
    refill(element, (rows) => rows.splice(shift(edit.row, -1), 1)),

  set_chart_value: (edit) =>
    rechart(edit, ({ categories }) => {
      categories[edit.point].values[edit.series_index] = edit.value;
    }),

  set_chart_label: (edit) =>
    rechart(edit, ({ series, categories }) => {
      (edit.kind === "series" ? series[edit.series_index] : categories[edit.point]).label =
        edit.with;
    }),
};

function callbackFor(shape, edit) {
  const shifts = (shape.shifts ??= []);
  /** Where a row of the input is by now. */
  const shift = (row, by) => {
    const now = shifts.reduce((sum, each) => sum + (each.row <= row ? each.by : 0), row);
    shifts.push({ row: by < 0 ? row + 1 : row, by });
    return now;
  };
  return CALLBACKS[edit.op](edit, shift);
}

function startOf(edit) {
  return findStart(edit, edit.paragraph);
}

function all(element, tag) {
  return Array.from(element.getElementsByTagName(tag));
}

function paragraphIn(element, { cell, paragraph_index }) {
  const holder = cell ? all(all(element, "a:tr")[cell[0]], "a:tc")[cell[1]] : element;
  return all(holder, "a:p")[paragraph_index];
}

/** The text nodes that hold a span, each with the offsets of its share. */
function spansOf(paragraph, from, length) {
  return Array.from(paragraph.childNodes).flatMap((node) => {
    const [text] = node.nodeType === 1 ? all(node, "a:t") : [];
    const size = text?.textContent.length ?? Number(node.nodeName === "a:br");
    const span = { text, start: Math.max(from, 0), end: Math.min(from + length, size) };
    from -= size;
    return text && span.start < span.end ? [span] : [];
  });
}

function rewrite(paragraph, edit, replacement) {
  for (const { at, length, fresh } of differences(edit.find, replacement)) {
    spansOf(paragraph, startOf(edit) + at, length).forEach(({ text, start, end }, index) => {
      const whole = text.textContent;
      ModifyTextHelper.content(whole.slice(0, start) + (index ? "" : fresh) + whole.slice(end))(
        text,
      );
    });
  }
}

/** The library sets a table's data only as a whole. */
function refill(element, change) {
  const textOf = (cell) =>
    all(cell, "a:p")
      .map((paragraph) => paragraph.textContent)
      .join("\n");
  const rows = all(element, "a:tr").map((row) => all(row, "a:tc").map(textOf));
  change(rows);
  modify.setTableData({ body: rows.map((values) => ({ values })) })(element);
}

/** So too a chart's, which it takes to lie in columns from the sheet's first cell on. */
function rechart(edit, change) {
  if (edit.ref === null) throw new Cannot("the chart has no workbook");
  return (element, chart, workbook) => {
    const cells = [];
    read.readWorkbookData(cells)(element, chart, workbook);
    const [head, ...rows] = cells.filter((row) => row.length);
    const count = all(chart, "c:ser").length;
    const data = {
      series: head.slice(-count).map((label) => ({ label })),
      categories: rows.map(([label, ...values]) => ({ label, values: values.slice(0, count) })),
    };
    change(data);
    modify.setChartData(data)(element, chart, workbook);
  };
}

module.exports = { callbackFor };
