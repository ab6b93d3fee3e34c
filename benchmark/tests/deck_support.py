"""The built-in decks, and variants of them."""

import io
import zipfile

from unscathed.corpus.documents import builtin_documents

DECKS = {name: path for name, path in builtin_documents().items() if path.suffix == ".pptx"}
BUSES, SENSORS, INDUCTION = (
    DECKS[f"builtin/{name}.pptx"].read_bytes()
    for name in ("bus-network-review", "sensor-launch", "warehouse-induction")
)


def rewritten(deck, *changes):
    """With each (old, new) made in every XML part. The old text must be there."""
    saved = io.BytesIO()
    assert all(old.encode() in deck for old, _ in changes)
    with zipfile.ZipFile(io.BytesIO(deck)) as source, zipfile.ZipFile(saved, "w") as copy:
        for name in source.namelist():
            data = source.read(name)
            for old, new in changes if name.endswith((".xml", ".rels")) else ():
                data = data.replace(old.encode(), new.encode())
            copy.writestr(zipfile.ZipInfo(name), data)
    return saved.getvalue()
