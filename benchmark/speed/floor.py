"""The least that reading some files costs. As a script, it also pays for the interpreter."""

# Loading pathlib would raise the floor.
# ruff: noqa: PTH112, PTH118, PTH123
import os
import sys


def read(*places: str) -> None:
    """Unzips and parses each file, or each file below a folder."""
    files = [place for place in places if not os.path.isdir(place)]
    for place in places:
        files += [os.path.join(at, name) for at, _, names in os.walk(place) for name in names]
    for file in files:
        _parse(file)


def _parse(file: str) -> object:
    """Each library is loaded only for a file that needs it."""
    kind = file.rpartition(".")[2]
    with open(file, "rb") as stream:
        if kind in ("docx", "pptx"):
            import zipfile

            from lxml import etree

            archive = zipfile.ZipFile(stream)
            names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
            return [etree.fromstring(archive.read(name)) for name in names]
        if kind in ("xml", "html"):
            from lxml import etree

            return etree.parse(stream, etree.HTMLParser() if kind == "html" else None)
        if kind == "yaml":
            import yaml

            return yaml.load(stream, yaml.CBaseLoader)
        if kind in ("json", "jsonl"):
            import json

            texts = stream if kind == "jsonl" else [stream.read()]
            return sum(len(json.loads(text)) for text in texts)
        return stream.read()


if __name__ == "__main__":
    read(*sys.argv[1:])
