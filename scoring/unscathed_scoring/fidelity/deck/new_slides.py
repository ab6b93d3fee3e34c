"""Judges a slide that was to be made from a layout."""

from collections.abc import Hashable, Iterable
from itertools import islice

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.looks import Look, Looks, without
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.deck.shapes import Placeholder, Shape, is_hidden
from unscathed_scoring.drawing.canonical import LINKS
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import frames, furniture
from unscathed_scoring.fidelity.deck.comments import compare_comments
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.fidelity.deck.growth import follows_text, has_followed_text
from unscathed_scoring.fidelity.deck.keeping import Model, check_keeping, model_of
from unscathed_scoring.fidelity.deck.notes import has_extras, judge_notes
from unscathed_scoring.fidelity.deck.pages import surroundings
from unscathed_scoring.fidelity.deck.plan import NewSlide
from unscathed_scoring.fidelity.deck.room import is_fairly_shrunk
from unscathed_scoring.fidelity.deck.shapes import outline
from unscathed_scoring.fidelity.deck.wording import is_same_wording
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import MC, P

_POSITION = "position"
_PAINT = "fill or outline"
_BARE = set(P.all("sld cSld spTree nvGrpSpPr cNvGrpSpPr nvPr grpSpPr"))


class Newcomer:
    """It may follow its layout, or any slide of the source that has the same one."""

    def __init__(self, comparison: Comparison, request: NewSlide, slide: Slide) -> None:
        self._comparison, self._request, self._slide = comparison, request, slide
        self._peers = [each for each in comparison.source.slides if each.layout is request.layout]

    def judge(self) -> None:
        comparison, request, slide = self._comparison, self._request, self._slide
        comparison.origins[slide.part] = {}
        found = slide.layout and comparison.new.stand_ins.get(slide.layout.part)
        if found != comparison.old.stand_ins[request.layout.part]:
            is_namesake = str(slide.layout) == str(request.layout)
            wanted = "the one of its neighbour's master" if is_namesake else request.layout
            comparison.fail(request, f"has {slide.layout or 'no layout'}, not {wanted}")
            return
        filled = [self._fill(placeholder, lines) for placeholder, lines in request.texts.items()]
        for shape in (each for each in slide.shapes if each not in filled):
            self._other(shape)
        self._surroundings()
        if _is_animated(slide) and not any(map(_is_animated, self._peers)):
            self._out_of_keeping("it has animations")
        judge_notes(comparison, request, request.notes, None, slide)
        if has_extras(comparison, slide):
            comparison.fail(request, "has more than notes on its notes page")
        compare_comments(comparison, None, slide)

    def _out_of_keeping(self, problem: str) -> None:
        self._comparison.fail(self._request, f"is out of keeping: {problem}", rules.OUT_OF_KEEPING)

    def _fill(self, placeholder: Placeholder, lines: tuple[str, ...]) -> Shape | None:
        comparison, shape = self._comparison, _holding(self._slide, placeholder)
        wanted = "\n".join(lines)
        if shape is None or not is_same_wording(shape.text, wanted.strip()):
            found = quote(shape.text) if shape and shape.text else "nothing"
            comparison.fail(self._request, f"has {found} in the placeholder for {quote(wanted)}")
            return shape
        if len(shape.paragraphs) != len(lines):
            comparison.fail(
                self._request, f"has {len(shape.paragraphs)} paragraphs for {quote(wanted)}"
            )
        peers = [each for peer in self._peers if (each := _holding(peer, placeholder))]
        self._frame(shape, peers)
        looks = Looks(shape, comparison.new, shape.part)
        models: list[Model] = [(looks, None)]
        models += [
            model_of(comparison.old, p) for each in peers for p in each.paragraphs if not p.level
        ]
        for paragraph in shape.paragraphs:
            check_keeping(comparison, self._request, models, looks, paragraph)
        return shape

    def _above(self, shape: Shape) -> list[Shape]:
        parents = Inheritance.of(shape.part).ancestors(shape.element)
        layout = self._slide.layout
        return [each for each in (layout.shapes if layout else ()) if each.element in parents]

    def _frame(self, shape: Shape, peers: list[Shape]) -> None:
        old, new = self._comparison.old, self._comparison.new
        models = [
            *(_setting(new, each) for each in self._above(shape)),
            *(_setting(old, each) for each in peers),
        ]
        own = _setting(new, shape)
        if not shape.text:
            # In a show, nothing else of an empty placeholder is seen.
            own = {_PAINT: own[_PAINT]}
        elif _is_hidden(shape):
            self._comparison.fail(self._request, f"hides {quote(shape.text)}")
        bodies = (_body(new, each) for each in (shape, *self._above(shape)))
        if shape.text and not is_fairly_shrunk(shape, *islice(bodies, 2)):
            self._out_of_keeping(f"the text of {shape.label} is shrunk far more than it needs")
        if _POSITION in own and _has_grown_from(new, shape, (each[_POSITION] for each in models)):
            del own[_POSITION]
        for aspect, value in own.items():
            if value and all(value != each[aspect] for each in models):
                self._out_of_keeping(f"{shape.label} has its own {aspect}")

    def _other(self, shape: Shape) -> None:
        """Besides empty placeholders, it may have what the deck repeats on its slides."""
        comparison, request = self._comparison, self._request
        if shape.placeholder and shape.element.tag == P.sp:
            kind = shape.placeholder.type
            shapes = (each for slide in comparison.source.slides for each in slide.shapes)
            peers = [each for each in shapes if each.placeholder and each.placeholder.type == kind]
            self._frame(shape, peers)
            furniture.judge_spare(comparison, request, shape, peers, self._above(shape))
        else:
            furniture.judge_repeated(comparison, request, shape)

    def _surroundings(self) -> None:
        """Its background and its transition may each be left, or be those of a peer."""
        own = surroundings(self._comparison.new, self._slide)
        if own is None:
            return
        if ("show", "0") in own.attributes:
            self._comparison.fail(self._request, "is hidden")
            return
        for noun, half in _halves(own).items():
            if half.attributes or not _tags(half) <= _BARE:
                models = filter(None, (surroundings(self._comparison.old, p) for p in self._peers))
                known = [_halves(each)[noun] for each in models]
                if half not in known:
                    problem = difference(known[0], half) if known else f"it has its own {noun}"
                    self._out_of_keeping(problem)


def _halves(slide: Node) -> dict[str, Node]:
    # A newer kind of transition is written as an alternative.
    moving = tuple(e for e in slide.children if e.tag in (P.transition, MC.AlternateContent))
    still = tuple(each for each in slide.children if each not in moving)
    return {
        "background": slide._replace(children=still),
        "transition": slide._replace(attributes=(), children=moving),
    }


def _is_animated(slide: Slide) -> bool:
    return next(slide.part.root.iter(P.spTgt), None) is not None


def _is_hidden(shape: Shape) -> bool:
    return any(map(is_hidden, (shape.element, *shape.element.iterancestors(P.grpSp))))


def _tags(node: Node) -> set[str]:
    return {node.tag}.union(*map(_tags, node.children))


def _holding(slide: Slide, wanted: Placeholder) -> Shape | None:
    if wanted.is_title:
        return slide.title_shape
    found = (s for s in slide.shapes if s.placeholder and not s.placeholder.is_title)
    return next((s for s in found if s.placeholder and s.placeholder.idx == wanted.idx), None)


def _body(canon: Canon, shape: Shape) -> Look:
    return Looks(shape, canon, shape.part).body(shape, shape)


def _has_grown_from(canon: Canon, shape: Shape, boxes: Iterable[Hashable]) -> bool:
    body, now = _body(canon, shape), frames.box(frames.transform_of(shape))
    if now is None or not follows_text(body):
        return False
    models = (each for each in boxes if isinstance(each, frames.Box))
    return any(has_followed_text(shape, body, each, now) for each in models)


def _setting(canon: Canon, shape: Shape) -> dict[str, Hashable]:
    body = _body(canon, shape)
    node, box = outline(canon, shape), frames.box(frames.transform_of(shape))
    looks = (each for each in (node.children if node else ()) if each.tag in (P.spPr, P.style))
    transform = canon.node(frames.transform_of(shape), shape.part)
    actions = (each for each in shape.element.iterfind(f"*/{P.cNvPr}/*") if each.tag in LINKS)
    return {
        _POSITION: box,
        "rotation": transform and transform.attributes,
        "link": tuple(filter(None, (canon.node(each, shape.part) for each in actions))),
        "text frame": without(body, "autofit"),
        _PAINT: tuple(each for each in looks if each.children),
    }
