"""The manual's links lead somewhere, and its command lines are ones that `unscathed` takes."""

import re
import shlex

import click
import pytest
from markdown_it import MarkdownIt
from run_folders import ROOT

from unscathed.cli import main
from unscathed.doc_tables import pages

MANUAL = pages(ROOT)


def tokens(text):
    blocks = MarkdownIt().enable("table").parse(text)
    return [each for block in blocks for each in (block, *(block.children or ()))]


def anchors(page):
    """As GitHub makes them."""
    found = tokens(page.read_text(encoding="utf-8"))
    headings = (found[n + 1].content for n, each in enumerate(found) if each.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def dead_links(page):
    for token in tokens(page.read_text(encoding="utf-8")):
        link = token.attrs.get("href") or token.attrs.get("src")
        if link and "://" not in link:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield link


def parse(words, is_whole):
    """Runs nothing, and looks at no file. Prose may name a command without its values."""
    command, words = main, list(words)
    while isinstance(command, click.Group) and (words or is_whole):
        _, command, words = command.resolve_command(click.Context(command), words or [""])
    context = click.Context(command, **command.context_settings)
    if not is_whole:
        known = {name for each in command.get_params(context) for name in each.opts}
        for word in words:
            if word.startswith("-") and word not in known:
                raise click.NoSuchOption(word)
        return
    values, extra, _ = command.make_parser(context).parse_args(words)
    if extra:
        raise click.UsageError(f"unexpected {extra}")
    for parameter in command.params:
        value = values.get(parameter.name)
        is_given = isinstance(value, str | list | tuple) and bool(value)
        if parameter.required and not is_given:
            raise click.MissingParameter(param=parameter)
        if is_given and isinstance(parameter.type, click.Choice):
            parameter.type_cast_value(context, value)


def refused_commands(text):
    for token in tokens(text):
        if token.type in ("fence", "code_inline"):
            lines = token.content.replace("\\\n", " ")
            for line in re.findall(r"^(?:\w+=\S+ )*unscathed (.*)", lines, re.MULTILINE):
                try:
                    parse(shlex.split(line.split(" > ")[0], comments=True), token.type == "fence")
                except click.UsageError as error:
                    yield f"{line}: {error.format_message()}"


@pytest.mark.parametrize("page", [*MANUAL, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert list(dead_links(page)) == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_command_line_parses(page):
    assert list(refused_commands(page.read_text(encoding="utf-8"))) == []


def test_the_readme_leads_to_every_page():
    readme, *others = MANUAL
    text = readme.read_text(encoding="utf-8")
    assert [page.name for page in others if f"](docs/{page.name})" not in text] == []


def test_a_dead_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b.c`\n\n[1](#a-bc) [2](#b) [3](gone.md) [4](page.md#a) ![5](gone.png)")
    assert list(dead_links(page)) == ["#b", "gone.md", "page.md#a", "gone.png"]


@pytest.mark.parametrize(
    "text",
    [
        "`unscathed chek`",
        "`unscathed tasks lst`",
        "`unscathed check --agianst`",
        "```\nunscathed tasks\n```",
        "```\nunscathed run --suite quick\n```",
        "```\nunscathed grade a b c\n```",
        "```\nA=1 unscathed check a \\\n  --fail-on fatal\n```",
    ],
)
def test_a_wrong_command_line_is_found(text):
    assert len(list(refused_commands(text))) == 1
