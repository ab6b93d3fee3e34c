"""Mutations of one element of a part. Each leaves the part well-formed."""

from copy import deepcopy

from lxml import etree

from fuzz.choices import ABSURD, Dice, Donors
from unscathed_scoring.opc.xml import MAX_DEPTH, Element, tag_of

_MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_MOST_NEW_ELEMENTS = 1500


def any_element(root: Element, dice: Dice) -> Element:
    """Each tag is as likely as any other, or nearly every choice would be a run."""
    found = list(root.iter(dice.pick({tag_of(each) for each in root.iter("*")})))
    return found[int(dice.random() * len(found))]


class Site:
    def __init__(self, root: Element, dice: Dice, donors: Donors) -> None:
        self.root, self.dice, self.donors = root, dice, donors
        self.element = any_element(root, dice)
        self.tag, self.parent = tag_of(self.element), self.element.getparent()
        self.room = _MOST_NEW_ELEMENTS // len(list(self.element.iter()))

    def drop(self) -> None:
        if self.parent is not None:
            self.parent.remove(self.element)

    def unwrap(self) -> None:
        if self.parent is not None:
            at = self.parent.index(self.element)
            self.parent[at : at + 1] = list(self.element)

    def empty(self) -> None:
        del self.element[:]
        self.element.text = None

    def repeat(self) -> None:
        for _ in range(min(self.room, self.dice.choice((1, 1, 1, 1, 2, 3, 12, 70)))):
            if self.parent is not None:
                self.element.addnext(deepcopy(self.element))

    def move(self) -> None:
        other, moved = any_element(self.root, self.dice), deepcopy(self.element)
        other.insert(self.dice.randint(0, len(other)), moved)
        self.drop()

    def swap(self) -> None:
        if self.parent is not None:
            one, other = self.parent.index(self.element), self.dice.randrange(len(self.parent))
            self.parent[one], self.parent[other] = map(
                deepcopy, (self.parent[other], self.parent[one])
            )

    def rename(self) -> None:
        kin = self.donors.children[self.tag if self.parent is None else tag_of(self.parent)]
        stranger = tag_of(any_element(self.root, self.dice))
        self.element.tag = self.dice.choice((self.dice.pick(kin) or "unknown", stranger))

    def nest(self) -> None:
        """Puts an ancestor inside its own copy, again and again, as a table is put in a cell."""
        chain = [self.element, *self.element.iterancestors()]
        height = self.dice.randrange(len(chain))
        outer, inner = chain[height], self.element
        model, path = deepcopy(outer), etree.ElementTree(outer).getelementpath(inner)
        deepest = (MAX_DEPTH - 20) // (height + 1)
        for _ in range(self.dice.choice((1, 1, 2, deepest))):
            if len(list(outer.iter())) < 2 * _MOST_NEW_ELEMENTS:
                inner.insert(0, copy := deepcopy(model))
                inner = copy.findall(path)[0]

    def wrap(self) -> None:
        if self.parent is not None:
            holders = (tag for tag, kinds in self.donors.children.items() if self.tag in kinds)
            wrapper = self._like(self.dice.pick(holders) or self.tag)
            self.element.addnext(wrapper)
            wrapper.append(self.element)

    def offer_alternatives(self) -> None:
        if self.parent is not None:
            self.element.addnext(wrapper := etree.Element(f"{_MC}AlternateContent"))
            for branch in self.dice.choices(("Choice", "Fallback"), k=self.dice.randint(0, 2)):
                needs = {"Requires": self.element.prefix or ""} if branch == "Choice" else {}
                etree.SubElement(wrapper, _MC + branch, needs).append(deepcopy(self.element))
            self.drop()

    def graft(self) -> None:
        if kinds := self.donors.children[self.tag]:
            donor = deepcopy(self.dice.choice(kinds[self.dice.pick(kinds)]))
            self.element.insert(self.dice.choice((0, len(self.element) // 2, 10**6)), donor)

    def drop_attribute(self) -> None:
        self.element.attrib.pop(self.dice.pick(self.element.keys()) or "none", "")

    def spoil_value(self) -> None:
        self._set(self.dice.choice(ABSURD))

    def spoil_everywhere(self) -> None:
        value = self.dice.choice(ABSURD)
        for each in self._of_many_tags():
            each.attrib.update({name: value for name, old in each.items() if old[-1:].isdigit()})

    def strip_everywhere(self) -> None:
        for each in self._of_many_tags():
            each.attrib.pop(self.dice.pick(each.keys()) or "none", "")

    def enrich(self) -> None:
        for _ in range(12):
            Site(self.root, self.dice, self.donors).graft()

    def borrow_value(self) -> None:
        """An ancestor's value makes a style its own base, or a comment its own parent."""
        near = (self.element, *self.element.iterancestors(), any_element(self.root, self.dice))
        self._set(self.dice.pick(value for each in near for value in each.values()))

    def vary_value(self) -> None:
        if known := self.donors.values[self.tag]:
            name = self.dice.pick(known)
            self.element.set(name, self.dice.pick(known[name]))

    def spoil_text(self) -> None:
        holders = [each for each in self.root.iter("*") if each.text]
        element = self.dice.choice([*holders, self.element])
        text, extra = element.text or "", self.dice.choice(ABSURD)
        at = self.dice.randint(0, len(text))
        element.text = self.dice.choice((extra, text[:at], text[:at] + extra + text[at:]))

    def _of_many_tags(self) -> list[Element]:
        tags = {tag_of(each) for each in self.root.iter("*")}
        return list(self.root.iter(*(self.dice.pick(tags) for _ in range(1 + len(tags) // 3))))

    def _set(self, value: str) -> None:
        if name := self.dice.pick([*self.element.keys(), *self.donors.values[self.tag]]):
            self.element.set(name, value)
        else:
            self.element.text = value

    def _like(self, tag: str) -> Element:
        known = self.donors.values[tag]
        return etree.Element(tag, {name: self.dice.pick(known[name]) for name in known})


# One that is listed twice is twice as likely.
MUTATIONS = (
    *(Site.drop, Site.unwrap, Site.empty, Site.repeat, Site.move, Site.swap, Site.rename),
    *(Site.nest, Site.wrap, Site.offer_alternatives, Site.spoil_text, Site.strip_everywhere),
    *(Site.drop, Site.drop_attribute, Site.borrow_value, Site.vary_value) * 2,
    *(Site.graft, Site.enrich, Site.spoil_value, Site.spoil_everywhere) * 3,
)
