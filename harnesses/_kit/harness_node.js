// What every Node harness does alike: read the job, find its targets, write the report.

const fs = require("node:fs");

const FORMAT = 1;

/** The tool lacks an operation, finds no match, or refuses. */
class Cannot extends Error {}

/** Does the job named by the last argument. A `Cannot` from the adapter declines all of it. */
async function run(adapter) {
  const job = JSON.parse(fs.readFileSync(process.argv.at(-1), "utf8"));
  if (job.format > FORMAT) {
    throw new Error(`The job has format ${job.format}; this harness reads up to ${FORMAT}.`);
  }
  const misses = [];
  const report = await noting(misses, () => adapter(job));
  const declined = { status: "declined", message: misses[0] };
  fs.writeFileSync(job.report, JSON.stringify(report ?? declined));
}

/**
 * Makes every edit that can be made, and saves unless that is none.
 *
 * Addresses describe the input, so `plan` finds every target before anything changes. The changes
 * that it returns are made from the end of a paragraph to its start, and deletions last.
 */
async function makeEdits(job, plan, save) {
  const [changes, misses] = [[], []];
  const removes = (edit) => Number(/^(delete|join)/.test(edit.op));
  const turn = (a, b) => removes(a) - removes(b) || (b.start ?? -1) - (a.start ?? -1);
  for (const edit of [...job.edits].sort(turn)) {
    await noting(misses, async () => changes.push(await plan(edit)));
  }
  for (const change of changes) await noting(misses, change);
  const message = [...new Set(misses)].join("; ");
  if (misses.length === job.edits.length) throw new Cannot(message || "the job has no edits");
  await save(job.output);
  return { status: misses.length ? "partial" : "done", message };
}

async function noting(misses, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Cannot)) throw error;
    misses.push(error.message);
  }
}

function nth(items, index, what) {
  if (items[index] === undefined) throw new Cannot(`no such ${what} was found`);
  return items[index];
}

/** The tool's own reading may lack spaces, and up to half of the paragraph. */
function findParagraph(edit, paragraphs, textOf) {
  const scores = paragraphs.map((each) => likeness(edit.paragraph, textOf(each)));
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const matches = paragraphs.filter((_, index) => best > 0 && scores[index] === best);
  return nth(matches, edit.occurrence, "paragraph");
}

function likeness(whole, seen) {
  if (seen === whole) return 2;
  const [all, some] = [squeezed(whole), squeezed(seen)];
  if (some.length * 2 <= all.length) return 0;
  let at = 0;
  const isInOrder = some.split("").every((unit) => (at = all.indexOf(unit, at) + 1) > 0);
  return isInOrder ? some.length / all.length : 0;
}

function squeezed(text) {
  return text.replace(/\s/g, "");
}

/** Where `edit.find` starts in the tool's reading of the paragraph, in JavaScript's units. */
function findStart(edit, seen) {
  const start = [...edit.paragraph].slice(0, edit.start).join("").length;
  if (seen.startsWith(edit.paragraph.slice(0, start) + edit.find)) return start;
  const [there, here] = [edit.paragraph, seen].map((text) => offsetsOf(edit.find, text));
  if (there.length !== here.length) throw new Cannot("the tool does not see the text");
  return here[there.indexOf(start)];
}

function offsetsOf(part, text) {
  return text.split("").flatMap((_, at) => (text.startsWith(part, at) ? [at] : []));
}

module.exports = { Cannot, findParagraph, findStart, makeEdits, nth, run, squeezed };
