"""Seeded random damage to small documents that between them use every construct."""

import copy
import random

import pytest
from lxml import etree
from soundness_examples import BROKEN, MAIN, SOUND, control, text_box
from soundness_fragments import cell, entries, paragraph, table, zipped

from unscathed_scoring.checker import compare
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import faults, new_faults
from unscathed_scoring.soundness.word import content_model
from unscathed_scoring.word import untouched

SEEDS = [*SOUND.values()] + [
    content for name, content in BROKEN.items() if not name.startswith(("PKG", "XML"))
]
WITH_A_BODY = [each for each in SEEDS if "<w:body>" in str(each.get(MAIN))]
VALUES = [
    "",
    " ",
    "0",
    "-1",
    " 7 ",
    "1.5",
    "1e3",
    "9" * 5000,
    "²",
    "٣",
    "True",
    "auto",
    "a b",
    "nan",
]


def damage(root, rng):
    element, other = rng.choices(list(root.iter()), k=2)
    name = rng.choice([*element.attrib, W.val, "val"])
    match rng.randrange(7):
        case 0:
            element.set(name, rng.choice(VALUES))
        case 1:
            element.attrib.pop(name, None)
        case 2:
            element.tag = other.tag
        case 3:
            element.text = rng.choice(VALUES)
        case 4:
            element.insert(rng.randint(0, len(element)), copy.deepcopy(other))
        case 5:
            element[:] = reversed(element)
        case 6:
            element[:] = element[1:]


def damaged(rng):
    content = rng.choice(SEEDS)
    name = rng.choice(
        [n for n in content if n.endswith(("xml", "rels"))] + ["word/document.xml"] * 4
    )
    if name not in content:
        return damaged(rng)
    root = etree.fromstring(content[name])
    for _ in range(rng.randint(1, 3)):
        damage(root, rng)
    return zipped(content), zipped(content | {name: etree.tostring(root)})


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_gate_never_changes_the_findings(seed, monkeypatch):
    rng = random.Random(seed)
    files = [damaged(rng)[1] for _ in range(400)]
    thorough = [faults(Package(data)) for data in files]
    monkeypatch.setattr(content_model, "_WORTH_GATING", 0)
    assert [faults(Package(data)) for data in files] == thorough


@pytest.mark.parametrize("seed", range(4))
def test_skipping_unchanged_parts_hides_no_kind_of_fault(seed):
    rng = random.Random(seed)
    for source, output in (damaged(rng) for _ in range(300)):
        before, after = ({each.code for each in faults(Package(data))} for data in (source, output))
        new = {each.code for each in new_faults(Package(source), Package(output))}
        # A field that falls apart once resolved counts as already unbalanced in the source.
        latent = {"FLD001"} if "FLD002" in before else set()
        assert after - before - latent <= new <= after


def test_corrupt_bytes_are_reported_and_never_crash():
    rng = random.Random(1)
    refused = 0
    for _ in range(1500):
        data = bytearray(zipped(SOUND["a chart"]))
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.choice((0, 255, rng.randrange(256)))
        try:
            faults(Package(bytes(data)))
        except UnreadableFile:
            refused += 1
    assert refused > 500


@pytest.mark.parametrize("seed", range(2))
def test_passing_over_untouched_blocks_never_changes_what_is_new(seed, monkeypatch):
    rng = random.Random(seed)
    blocks = [paragraph(f"Clause {n}", '<w:jc w:val="left"/>') for n in range(6)]
    blocks += [table(cell("a"), cell("b")), control(blocks[0] * 2), text_box(blocks[1], blocks[1])]
    blocks += ["<w:p/>", paragraph("Old fault", '<w:jc w:val="justify"/>')]
    pairs = []
    for _ in range(250):
        content = entries("".join(rng.sample(blocks, len(blocks))))
        root = etree.fromstring(content[MAIN])
        source = zipped(content | {MAIN: etree.tostring(root)})
        damage(rng.choice(root[0]), rng)
        pairs.append((source, zipped(content | {MAIN: etree.tostring(root)})))
    passed_over = [untouched.untouched(Package(b).main, Package(a).main) for a, b in pairs]
    assert sum(map(bool, passed_over)) > 200
    quick = [new_faults(Package(source), Package(output)) for source, output in pairs]
    monkeypatch.setattr(untouched, "_STEPS", ())
    assert [new_faults(Package(source), Package(output)) for source, output in pairs] == quick


def locally_damaged(rng):
    content = rng.choice(WITH_A_BODY)
    root = etree.fromstring(content[MAIN])
    body = root[0]
    for place in (0, 0, 0, len(body) + 2, len(body) + 2, len(body) + 2):
        body.insert(place, filler := etree.Element(W.p))
        etree.SubElement(etree.SubElement(filler, W.r), W.t).text = f"Filler {len(body)}"
    source = zipped(content | {MAIN: etree.tostring(root)})
    target = rng.choice(list(body[3].iter()) + list(body.iter())[1:])
    if rng.random() < 0.7:
        damage(target, rng)
    elif rng.random() < 0.5:
        target.getparent().remove(target)
    else:
        target.addnext(wrapper := etree.Element(W.del_, {W.id: "1", W.author: "Editor"}))
        wrapper.append(target)
    return source, zipped(content | {MAIN: etree.tostring(root)})


@pytest.mark.parametrize("seed", range(3))
def test_no_shortcut_for_a_local_edit_changes_the_verdict(seed, monkeypatch):
    rng = random.Random(seed)
    pairs = [locally_damaged(rng) for _ in range(400)]
    edits = [untouched.untouched(Package(b).main, Package(a).main) for a, b in pairs]
    assert sum(edit.spares() for edit in edits) > 200
    quick = [compare(*pair) for pair in pairs]
    monkeypatch.setattr(untouched, "_STEPS", ())
    monkeypatch.setattr(Package, "descend_from", lambda self, source: None)
    for pair, found in zip(pairs, quick, strict=True):
        assert found == compare(*pair)
