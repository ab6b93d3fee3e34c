// pptx-automizer's loop over a deck: every slide is added again, with callbacks on its shapes.

const { Automizer, ModifyPresentationHelper, modify } = require("pptx-automizer");
const { Cannot, makeEdits, nth, run } = require("harness_node");
const { callbackFor } = require("./shapes");

const SOURCE = "source";

class Editor {
  constructor(slides) {
    this.slides = slides.map((info, index) => ({ info, index, shapes: new Map() }));
    this.placed = [];
  }

  plan(edit) {
    const slide = this.slides[edit.slide];
    if (edit.op === "delete_slide") return () => (slide.isGone = true);
    if (edit.op === "move_slide" || edit.op === "duplicate_slide") return this.place(slide, edit);
    if (edit.story === "notes") throw new Cannot("pptx-automizer has no way into the notes");
    const shape = nth(slide.info.elements.filter(hasId(edit.shape_id)), 0, "shape");
    const callback = callbackFor(shape, edit);
    return () => queue(slide, shape, callback);
  }

  place(slide, edit) {
    const placed = { ...slide, at: edit.final_index, isCopy: edit.op === "duplicate_slide" };
    if (placed.isCopy) placed.shapes = new Map();
    if (edit.title) queue(placed, titleOf(slide), modify.setText(edit.title));
    return () => {
      slide.isGone ||= !placed.isCopy;
      this.placed.push(placed);
    };
  }

  get order() {
    const order = this.slides.filter((slide) => !slide.isGone);
    for (const slide of this.placed.sort((a, b) => a.at - b.at)) order.splice(slide.at, 0, slide);
    return order;
  }
}

function hasId(id) {
  return (shape) =>
    shape.getXmlElement().getElementsByTagName("p:cNvPr")[0].getAttribute("id") === String(id);
}

function titleOf(slide) {
  const typeOf = (shape) =>
    shape.getXmlElement().getElementsByTagName("p:ph")[0]?.getAttribute("type");
  return nth(
    slide.info.elements.filter((shape) => /^(ctrT|t)itle$/.test(typeOf(shape))),
    0,
    "title",
  );
}

function queue(slide, shape, callback) {
  slide.shapes.set(shape, [...(slide.shapes.get(shape) ?? []), callback]);
}

function add(deck, order) {
  for (const { info, shapes } of order) {
    deck.addSlide(SOURCE, info.number, (slide) => {
      shapes.forEach((callbacks, { name, nameIdx }) =>
        slide.modifyElement({ name, nameIdx }, callbacks),
      );
    });
  }
}

/** Copies go to the end of the deck as it is, which is then sorted. */
function extend(deck, order, count) {
  const copies = order.filter((slide) => slide.isCopy);
  const positionOf = (slide) => 1 + (slide.isCopy ? count + copies.indexOf(slide) : slide.index);
  add(deck, copies);
  deck.modify(ModifyPresentationHelper.sortSlides(order.map(positionOf)));
}

run(async (job) => {
  const keepsSlides = job.edits.every(({ op }) => op === "move_slide" || op === "duplicate_slide");
  // `cleanup` stays off, as by default: it removes parts that are still in use.
  const options = { removeExistingSlides: !keepsSlides, compression: 6 };
  const deck = new Automizer({ templateDir: ".", outputDir: ".", ...options });
  deck.loadRoot(job.input).load(job.input, SOURCE);
  const editor = new Editor((await deck.getInfo()).slidesByTemplate(SOURCE));
  const save = (output) => {
    if (keepsSlides) extend(deck, editor.order, editor.slides.length);
    else add(deck, editor.order);
    return deck.write(output);
  };
  return makeEdits(job, (edit) => editor.plan(edit), save);
});
