"""Animations. A shape with `appear` comes in on a click: "whole", or by "paragraph"."""

from collections.abc import Iterator

from ..fragments import fragment
from ..markup import Xml, join
from .markup import Tag, p
from .page import Page

_IDS_PER_CLICK = 4


def timing(page: Page, slide: Tag) -> Xml:
    animated = slide.findall("*[@appear]")
    if not animated:
        return Xml()
    targets = (target for shape in animated for target in _targets(page, shape))
    clicks = (_click(3 + number * _IDS_PER_CLICK, each) for number, each in enumerate(targets))
    builds = (_build(page, shape) for shape in animated)
    return fragment("slide-timing", clicks=join(*clicks), builds=join(*builds))


def _targets(page: Page, shape: Tag) -> Iterator[Xml]:
    if shape.get("appear") == "whole":
        yield p("spTgt", spid=page.id_of(shape))
        return
    for index in range(len(shape)):
        yield p("spTgt", p("txEl", p("pRg", st=index, end=index)), spid=page.id_of(shape))


def _click(first: int, target: Xml) -> Xml:
    return fragment("slide-click", a=first, b=first + 1, c=first + 2, d=first + 3, target=target)


def _build(page: Page, shape: Tag) -> Xml:
    manner = {"animBg": "1"} if shape.get("appear") == "whole" else {"build": "p"}
    return p("bldP", spid=page.id_of(shape), grpId=0, **manner)
