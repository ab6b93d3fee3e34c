// A starting point, which edits the XML as text. Put your tool's calls in their place.

const fs = require("node:fs");
const { strFromU8, strToU8, unzipSync, zipSync } = require("fflate");
const { Cannot, makeEdits, run } = require("harness_node");

const BODY = "word/document.xml";

const escaped = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

run((job) => {
  if (job.tracking === "required") throw new Cannot("changes cannot be tracked");
  const parts = unzipSync(fs.readFileSync(job.input));
  if (!parts[BODY]) throw new Cannot("the body is not where this adapter looks for it");
  let xml = strFromU8(parts[BODY]);

  /** Finds an edit's target, and returns the function that changes it. */
  function plan(edit) {
    if (edit.op !== "replace" || edit.story !== "body") {
      throw new Cannot("only words in the body can be replaced");
    }
    const find = escaped(edit.find);
    const old = new RegExp(`<w:t(?: [^>]*)?>([^<]*)${literal(find)}([^<]*</w:t>)`);
    const found = [...xml.matchAll(new RegExp(old, "g"))];
    if (found.length !== 1 || !escaped(edit.paragraph).includes(found[0][1] + find)) {
      throw new Cannot("the words are split over runs, or occur more than once");
    }
    if (xml.slice(0, found[0].index).split("</w:p>").at(-1).includes("<w:ins ")) {
      throw new Cannot("the words may be in someone's pending insertion");
    }
    return () => {
      const [start, text] = ['<w:t xml:space="preserve">', escaped(edit.with)];
      xml = xml.replace(old, (_, before, after) => start + before + text + after);
    };
  }

  const save = (path) => fs.writeFileSync(path, zipSync({ ...parts, [BODY]: strToU8(xml) }));
  return makeEdits(job, plan, save);
});
