// docx-redline-js's operation runner. Each edit is the new wording of a paragraph or a table.

const fs = require("node:fs");
const { DOMParser, XMLSerializer } = require("@xmldom/xmldom");
const JSZip = require("jszip");
const { Cannot, findStart, makeEdits, nth, run } = require("harness_node");
const { Parts, childrenOf, copiesOf, gridOf, ownOf, textOf } = require("./parts");
const { Wording } = require("./wording");

class Editor {
  constructor(library, zip, job) {
    Object.assign(this, { library, zip, job, parts: new Parts(zip), drafts: new Map() });
  }

  async replace(edit) {
    const { part, paragraph } = await this.parts.paragraph(edit);
    return this.reword(part, paragraph, (wording) =>
      wording.replace(findStart(edit, wording.text), edit.find, edit.with),
    );
  }

  async format(edit) {
    const { part, paragraph } = await this.parts.paragraph(edit);
    return this.reword(part, paragraph, (wording) => wording.format(edit));
  }

  async set_cell(edit) {
    const { part, rows } = await this.parts.rows(edit);
    const cell = nth(nth(rows, edit.row, "row"), edit.column, "cell");
    const paragraphs = childrenOf(cell, "w:p");
    const paragraph = paragraphs.find(textOf) ?? paragraphs[0];
    return this.reword(part, paragraph, (wording) => wording.replace(0, wording.text, edit.text));
  }

  /** New paragraphs are further lines beside their neighbour's text, and in a list, items. */
  async insert_paragraph(edit) {
    const { part, paragraph } = await this.parts.paragraph(edit);
    const marker = ownOf(paragraph, "w:numPr").length ? "1. " : "";
    const draft = this.draft(paragraph, edit.position, { lines: [] });
    draft.lines.push(edit.text);
    return () => {
      const own = this.draft(paragraph, "text", {}).wording?.text ?? textOf(paragraph);
      const lines = edit.position === "after" ? [own, ...draft.lines] : [...draft.lines, own];
      const modified = lines.map((line) => marker + line).join("\n");
      return (draft.sent ??= this.apply(part, paragraph, { modified }));
    };
  }

  async insert_row(edit) {
    return this.redraw(edit, (lines, rows) =>
      lines[edit.row][edit.position].push(gridOf(rows[edit.row], edit.cells)),
    );
  }

  async delete_row(edit) {
    return this.redraw(edit, (lines) => (lines[edit.row].own = []));
  }

  async comment(edit) {
    const { part, paragraph } = await this.parts.paragraph(edit);
    if (findStart(edit, textOf(paragraph)) !== textOf(paragraph).indexOf(edit.find)) {
      throw new Cannot("a comment goes on the paragraph's first match");
    }
    const operation = { type: "comment", textToComment: edit.find, commentContent: edit.text };
    return () => this.apply(part, paragraph, operation);
  }

  async accept(edit) {
    if (edit.text !== null || edit.paragraph !== null) {
      throw new Cannot(`the library can ${edit.op} changes only by author`);
    }
    const whose = edit.author === null ? { allAuthors: true } : { author: edit.author };
    const decide = this.library[`${edit.op}TrackedChangesInOoxml`];
    const parts = [];
    for (const story of new Set(edit.revisions.map((each) => each.story))) {
      parts.push(...(await this.parts.of(story)));
    }
    return () => parts.forEach((part) => (part.xml = decide(part.xml, whose).oxml));
  }

  async reject(edit) {
    return this.accept(edit);
  }

  /** A paragraph that holds changes is refused, so all of its edits go in one operation. */
  reword(part, paragraph, change) {
    const draft = this.draft(paragraph, "text", {});
    change((draft.wording ??= new Wording(ownOf(paragraph, "w:r"))));
    const send = async (modified) => {
      for (const copy of copiesOf(paragraph)) await this.apply(part, copy, { modified });
    };
    return () => (draft.sent ??= send(draft.wording.markdown));
  }

  /** The library compares a table with its new content, given in Markdown. */
  async redraw(edit, change) {
    const { part, rows } = await this.parts.rows(edit);
    const lines = rows.map((cells) => ({ before: [], own: [gridOf(cells)], after: [] }));
    const [paragraph] = childrenOf(rows[0][0], "w:p");
    const draft = this.draft(paragraph, "table", { lines });
    change(draft.lines, rows);
    return () => (draft.sent ??= this.apply(part, paragraph, { modified: markdown(draft.lines) }));
  }

  draft(paragraph, kind, blank) {
    if (!this.drafts.has(paragraph)) this.drafts.set(paragraph, {});
    return (this.drafts.get(paragraph)[kind] ??= blank);
  }

  async apply(part, paragraph, fields) {
    const { library, zip, job } = this;
    const operation = { type: "redline", targetRef: part.reference(paragraph), ...fields };
    // With no text of its own to go by, the library reads `target`.
    if (!paragraph.textContent.trim()) operation.target = "";
    const options = { generateRedlines: job.tracking !== "forbidden" };
    const result = await library.applyOperationToDocumentXml(
      part.xml,
      operation,
      job.author,
      this.context,
      options,
    );
    if (!result.hasChanges) {
      throw new Cannot(result.error?.code ?? result.warnings?.[0] ?? "the library changed nothing");
    }
    part.update(result.documentXml, paragraph);
    await library.ensureCommentsArtifactsInZip(zip, result.commentsXml);
    if (result.numberingXml) {
      const merge = { mergeNumberingXml: library.mergeNumberingXmlBySchemaOrder };
      await library.ensureNumberingArtifactsInZip(zip, result.numberingXml, merge);
    }
  }

  async save(output) {
    this.parts.store();
    const options = { type: "nodebuffer", compression: "DEFLATE" };
    fs.writeFileSync(output, await this.zip.generateAsync(options));
  }
}

function markdown(lines) {
  const [head, ...body] = lines.flatMap(({ before, own, after }) => [...before, ...own, ...after]);
  // The library takes the rule under a single column for a row.
  const rule = head.length > 1 ? [head.map(() => "---")] : [];
  return [head, ...rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

run(async (job) => {
  const library = {
    ...(await import("@ansonlai/docx-redline-js")),
    ...(await import("@ansonlai/docx-redline-js/standalone-runner")),
  };
  library.configureXmlProvider({ DOMParser, XMLSerializer });
  library.configureLogger({ log() {} });
  const zip = await JSZip.loadAsync(fs.readFileSync(job.input));
  const editor = new Editor(library, zip, job);
  const numbering = await zip.file("word/numbering.xml")?.async("string");
  editor.context = { numberingIdState: library.createDynamicNumberingIdState(numbering) };
  return makeEdits(
    job,
    (edit) => editor[edit.op](edit),
    (output) => editor.save(output),
  );
});
