// Makes new paragraphs, rows and runs that look like ones in the document.

const { Paragraph, Run, TableCell, TableRow } = require("docxmlater");
const { Cannot } = require("harness_node");

/** Empty, and without the model's id, section break or revision marks. */
function paragraphLike(model) {
  const { paraId, sectPr, pPrChange, paragraphMarkInsertion, paragraphMarkDeletion, ...looks } =
    model.getFormatting();
  return new Paragraph(looks);
}

function rowLike(model) {
  const row = new TableRow(0, model.getFormatting());
  model.getCells().forEach((cell) => row.addCell(new TableCell(cell.getFormatting())));
  return row;
}

/** The calls that add and remove a column leave the table's grid as it was. */
function regrid(table, change) {
  const widths = [...(table.getTableGrid() ?? [])];
  if (!widths.length) return;
  change(widths);
  table.setTableGrid(widths);
}

/** A run that holds just the span. No call splits one, so it is put back as three. */
function isolated(paragraph, { run, start, end }) {
  const text = run.getText();
  if (end - start === text.length) return run;
  const texts = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const pieces = texts.map((each) => new Run(each, run.getFormatting()));
  if (
    !paragraph.replaceContent(
      run,
      pieces.filter((each) => each.getText()),
    )
  ) {
    throw new Cannot("a run within a link or a revision cannot be split");
  }
  return pieces[1];
}

module.exports = { isolated, paragraphLike, regrid, rowLike };
