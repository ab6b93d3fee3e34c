// docxmlater's object model, with its own tracking switched on where the job asks for that.

const { Document, Paragraph, SelectiveRevisionAcceptor } = require("docxmlater");
const { Cannot, makeEdits, nth, run } = require("harness_node");
const { isolated, paragraphLike, regrid, rowLike } = require("./pieces");
const view = require("./view");

const { cellOf, commentOf, controlsOf, paragraphOf, refresh, runsOf, spansOf, tableOf } = view;

class Editor {
  constructor(document, job) {
    Object.assign(this, { document, job, isTracked: job.tracking === "required", last: new Map() });
  }

  replace(edit) {
    if (this.isTracked && edit.story !== "body") throw new Cannot("only the body is tracked");
    const paragraph = paragraphOf(this.document, edit);
    const field = view.fieldOf(paragraph, edit);
    if (field && this.isTracked) throw new Cannot("the result of a field is not tracked");
    if (field) return () => field.setResult(edit.with);
    return () => {
      spansOf(paragraph, edit).forEach(({ run, start, end }, index) =>
        run.replaceText(start, end, index ? "" : edit.with),
      );
      refresh(this.document, edit.story, paragraph);
    };
  }

  set_cell(edit) {
    const row = nth(tableOf(this.document, edit).getRows(), edit.row, "row");
    const cell = nth(row.getCells(), edit.column, "cell");
    return () => this.write(cell.getParagraphs(), edit.text);
  }

  fill_control(edit) {
    if (edit.text === null) throw new Cannot("docxmlater cannot tick a box within a paragraph");
    const controls = controlsOf(this.document, edit);
    return () => controls.forEach((paragraphs) => this.write(paragraphs, edit.text));
  }

  format(edit) {
    const paragraph = paragraphOf(this.document, edit);
    const pieces = spansOf(paragraph, edit).map((span) => isolated(paragraph, span));
    return () => {
      this.track();
      for (const piece of pieces) {
        if (edit.bold !== null) piece.setBold(edit.bold);
        if (edit.italic !== null) piece.setItalic(edit.italic);
        if (edit.underline !== null) piece.setUnderline(edit.underline ? "single" : "none");
      }
    };
  }

  set_style(edit) {
    const paragraph = paragraphOf(this.document, edit);
    const isNamed = (style) => style.getName().toLowerCase() === edit.style.toLowerCase();
    const style = nth(this.document.getStyles().filter(isNamed), 0, "style");
    return () => paragraph.setStyle(style.getStyleId());
  }

  insert_paragraph(edit) {
    const neighbour = paragraphOf(this.document, edit);
    const model = edit.like ? paragraphOf(this.document, edit.like) : neighbour;
    const cell = cellOf(this.document, neighbour);
    return () => {
      const paragraph = paragraphLike(model);
      const siblings = cell ? cell.getParagraphs() : this.document.getBodyElements();
      const isAfter = edit.position === "after";
      const index = siblings.indexOf((isAfter && this.last.get(neighbour)) || neighbour) + isAfter;
      if (cell) cell.addParagraphAt(index, paragraph);
      else this.document.insertParagraphAt(index, paragraph);
      if (isAfter) this.last.set(neighbour, paragraph);
      this.fill(paragraph, model, edit.text);
      const id = () => this.document.getRevisionManager().consumeNextId();
      if (this.isTracked) paragraph.markParagraphMarkAsInserted(id(), this.job.author);
    };
  }

  /** A tracked `removeParagraph` leaves the text in place, so the two calls below are used. */
  delete_paragraph(edit) {
    const paragraph = paragraphOf(this.document, edit);
    const cell = cellOf(this.document, paragraph);
    return () => {
      if (this.isTracked) {
        this.document.trackParagraphMarkDeletion(paragraph.clearContent(), this.job.author);
      } else if (cell) cell.removeParagraph(cell.getParagraphs().indexOf(paragraph));
      else this.document.removeParagraph(paragraph);
    };
  }

  join_paragraphs(edit) {
    const [paragraph, next] = this.inBody(edit, 2);
    return () => {
      paragraph.addText(edit.with, runsOf(paragraph).at(-1)?.getFormatting()).mergeWith(next);
      this.document.removeParagraph(next);
    };
  }

  move_paragraphs(edit) {
    const [moved, [to]] = [this.inBody(edit, edit.count), this.inBody(edit.to, 1)];
    return () => {
      moved.forEach((paragraph) => this.document.removeParagraph(paragraph));
      const index = this.document.getBodyElementIndex(to) + (edit.position === "after");
      moved.forEach((paragraph, at) => this.document.insertParagraphAt(index + at, paragraph));
    };
  }

  insert_row(edit) {
    const table = tableOf(this.document, edit);
    const model = nth(table.getRows(), edit.row, "row");
    return () => {
      const isAfter = edit.position === "after";
      const index = table.getRows().indexOf((isAfter && this.last.get(model)) || model) + isAfter;
      const row = table.insertRow(index, rowLike(model));
      if (isAfter) this.last.set(model, row);
      row.getCells().forEach((cell, at) => this.fillCell(cell, model.getCell(at), edit.cells[at]));
    };
  }

  delete_row(edit) {
    const table = tableOf(this.document, edit);
    const row = nth(table.getRows(), edit.row, "row");
    return () => table.removeRow(table.getRows().indexOf(row));
  }

  insert_column(edit) {
    const [table, column] = [tableOf(this.document, edit), edit.grid_column];
    const model = column - (edit.position === "after");
    return () => {
      regrid(table, (widths) => widths.splice(column, 0, widths[model]));
      table
        .addColumn(column)
        .getRows()
        .forEach((row, at) => {
          const index = Math.min(column, row.getCellCount() - 1);
          const beside = row.getCell(edit.position === "after" ? index - 1 : index + 1);
          const [cell, like] = [row.getCell(index), beside ?? row.getCell(0)];
          if (like.getShading()) cell.setShading(like.getShading());
          this.fillCell(cell, like, edit.cells[at] ?? "");
        });
    };
  }

  delete_column(edit) {
    const table = tableOf(this.document, edit);
    return () => {
      table.removeColumn(edit.grid_column);
      if (!this.isTracked) regrid(table, (widths) => widths.splice(edit.grid_column, 1));
    };
  }

  comment(edit) {
    const paragraph = paragraphOf(this.document, edit);
    return () => this.document.addCommentToParagraph(paragraph, this.job.author, edit.text);
  }

  reply(edit) {
    const comment = commentOf(this.document, edit);
    return () => this.document.createReply(comment.getId(), this.job.author, edit.text);
  }

  resolve(edit) {
    const comment = commentOf(this.document, edit);
    return () => comment.resolve();
  }

  accept(edit) {
    const isNarrow = edit.text !== null || edit.paragraph !== null;
    if (!isNarrow && edit.author === null && edit.op === "accept") {
      return () => this.document.acceptAllRevisions();
    }
    const ids = isNarrow ? edit.revisions.map((each) => Number(each.id)) : undefined;
    const criteria = { ids, authors: edit.author === null ? undefined : [edit.author] };
    return () => {
      const result = SelectiveRevisionAcceptor[edit.op](this.document, criteria);
      if (!result[`${edit.op}ed`].length)
        throw new Cannot(`docxmlater found nothing to ${edit.op}`);
    };
  }

  reject(edit) {
    return this.accept(edit);
  }

  /** Called again for each new object, since it binds only those that the document has by then. */
  track() {
    const options = { author: this.job.author, clearExistingPropertyChanges: false };
    if (this.isTracked) this.document.enableTrackChanges(options);
  }

  write(paragraphs, text) {
    const runs = paragraphs.flatMap(runsOf).filter((each) => each.getText());
    if (runs.length) runs.forEach((each, index) => each.setText(index ? "" : text));
    else nth(paragraphs, 0, "paragraph").addText(text);
  }

  fill(paragraph, model, text) {
    const runs = runsOf(model).sort((a, b) => b.getText().length - a.getText().length);
    this.track();
    if (text) paragraph.addText(text, runs[0]?.getFormatting());
  }

  fillCell(cell, modelCell, text) {
    const [model = new Paragraph()] = modelCell.getParagraphs();
    const paragraph = paragraphLike(model);
    cell.addParagraph(paragraph);
    this.fill(paragraph, model, text);
  }

  inBody(edit, count) {
    const elements = this.document.getBodyElements();
    const index = elements.indexOf(paragraphOf(this.document, edit));
    const found = elements.slice(index, index + count).filter((each) => each instanceof Paragraph);
    if (index < 0 || found.length < count) throw new Cannot("these are not the body's paragraphs");
    return found;
  }
}

run(async (job) => {
  // By default, loading accepts every pending change.
  const document = await Document.load(job.input, { revisionHandling: "preserve" });
  const editor = new Editor(document, job);
  editor.track();
  return makeEdits(
    job,
    (edit) => editor[edit.op](edit),
    (output) => document.save(output),
  );
});
