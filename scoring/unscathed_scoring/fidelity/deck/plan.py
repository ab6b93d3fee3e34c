"""What a task asks of a deck, tied to the things in the source that it is about."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from unscathed_scoring.deck.model import Layout, Slide
from unscathed_scoring.deck.shapes import Paragraph, Placeholder
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element

Item = TypeVar("Item", bound=Hashable)
Position = Literal["after", "before"]


@dataclass(eq=False)
class Request:
    """By itself, a request to delete something."""

    description: str
    part: Part
    node: Element
    required: bool = field(default=True, kw_only=True)


@dataclass(eq=False)
class Rewording(Request):
    start: int
    old: str
    wordings: list[str]
    """Any of them will do."""
    switches: dict[str, bool] = field(default_factory=dict)
    """Run properties to turn on or off."""

    @property
    def end(self) -> int:
        return self.start + len(self.old)


@dataclass(eq=False)
class Arrival(Request):
    """Something that comes to stand beside a neighbour."""

    position: Position


@dataclass(eq=False)
class NewParagraph(Arrival):
    text: str
    models: list[Paragraph]


@dataclass(eq=False)
class NewRow(Arrival):
    cells: tuple[str, ...]
    neighbour: int


@dataclass(eq=False)
class NewSlide(Arrival):
    layout: Layout
    texts: dict[Placeholder, tuple[str, ...]]
    notes: str


@dataclass(eq=False)
class CopiedSlide(Arrival):
    original: Slide
    changes: "Plan"


@dataclass(eq=False)
class MovedSlide(Arrival):
    slide: Slide


@dataclass(eq=False)
class NewNotes(Request):
    text: str


class Point(NamedTuple):
    series: int
    tag: str
    """That of the series' name, categories or values."""
    idx: int


@dataclass(eq=False)
class ChartChange(Request):
    points: list[Point]
    cell: tuple[str, str] | None
    """The sheet and the reference in the chart's workbook."""
    old: str
    new: str


class Slot(NamedTuple, Generic[Item]):
    """One place in a sequence as it should be."""

    item: Item | None
    """None for a place that an arrival is to fill."""
    request: Request | None

    @property
    def is_deleted(self) -> bool:
        return self.item is not None and self.request is not None


@dataclass
class Plan:
    """Paragraphs and slides are their own keys; a row's is its element."""

    rewordings: dict[Paragraph, list[Rewording]] = field(default_factory=dict)
    arrivals: dict[Hashable, list[Arrival]] = field(default_factory=dict)
    deletions: dict[Hashable, Request] = field(default_factory=dict)
    moves: set[Slide] = field(default_factory=set)
    notes: dict[Slide, NewNotes] = field(default_factory=dict)
    charts: dict[Part, list[ChartChange]] = field(default_factory=dict)
    renames: list[tuple[str, str]] = field(default_factory=list)
    """Changes that may also be made where no edit can point: in charts, alt text and the like."""
    requests: list[Request] = field(default_factory=list)
    touched: set[Element] = field(default_factory=set)
    """Every element that holds something that is asked for or allowed."""
    edited: set[Element] = field(default_factory=set)
    """Those of them that count as edited even if they say what they did."""

    def record(self, request: Request) -> None:
        self.requests.append(request)
        holders = request.node, *request.node.iterancestors()
        self.touched.update(holders)
        if request.required or (isinstance(request, Rewording) and request.switches):
            self.edited.update(holders)

    def slots(self, items: Iterable[Item]) -> Iterator[Slot[Item]]:
        for item in items:
            beside = self.arrivals.get(item, ())
            yield from (Slot(None, each) for each in beside if each.position == "before")
            if item not in self.moves:
                yield Slot(item, self.deletions.get(item))
            yield from (Slot(None, each) for each in beside if each.position == "after")

    def reworded(self, paragraph: Paragraph) -> str:
        """Its wording once the required changes are made."""
        sites = [each for each in self.rewordings.get(paragraph, ()) if each.required]
        text = paragraph.text
        for site in sorted(sites, key=lambda each: -each.start):
            text = text[: site.start] + site.wordings[0] + text[site.end :]
        return text if sites else paragraph.wording
