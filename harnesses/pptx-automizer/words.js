// Narrows a replacement to the words that change, so that the others stay in their runs.

const { diffArrays } = require("diff");

const WORDS = new Intl.Segmenter("und", { granularity: "word" });

/** Each span that changes, with its new text; the last first. None is empty. */
function differences(old, replacement) {
  const [before, after] = [old, replacement].map((text) =>
    [...WORDS.segment(text)].map((each) => each.segment),
  );
  const spans = [];
  let at = 0;
  for (const { value, added, removed } of diffArrays(before, after)) {
    const [text, last] = [value.join(""), spans[0]];
    if ((added || removed) && last?.at + last?.length !== at)
      spans.unshift({ at, length: 0, fresh: "" });
    if (added) spans[0].fresh += text;
    if (removed) spans[0].length += text.length;
    if (!added) at += text.length;
  }
  return spans.map((span) => (span.length ? span : withNeighbour(span, old)));
}

/** New words join the run of the character before them, or else of the one after. */
function withNeighbour({ at, fresh }, old) {
  return at
    ? { at: at - 1, length: 1, fresh: old[at - 1] + fresh }
    : { at, length: 1, fresh: fresh + old[0] };
}

module.exports = { differences };
