"""The ids and names that Word scatters over a file."""

import hashlib
import re
from itertools import count

from .markup import Xml, w


def hashed(seed: str) -> int:
    """A number that looks random, below the 0x80000000 that Word allows in an id."""
    return int.from_bytes(hashlib.sha256(seed.encode()).digest()[:4]) >> 1


def hex_id(seed: str) -> str:
    return f"{hashed(seed):08X}"


def nine_digits(seed: str) -> int:
    return 200_000_000 + hashed(seed) % 100_000_000


def word_name(prefix: str, seed: str) -> str:
    """A name such as Word gives to its own bookmarks and moves."""
    return f"{prefix}{nine_digits(seed)}"


_SESSIONS = sorted("00" + hex_id(f"session {number}")[2:] for number in range(7))

SESSION_TABLE = w("rsids", w("rsidRoot", val=_SESSIONS[0]), *(w("rsid", val=s) for s in _SESSIONS))


def stamp(part: str, xml: str) -> Xml:
    """Stamps every paragraph and row that has no attributes yet, and about half of the runs."""
    numbers = count()

    def start_tag(found: re.Match[str]) -> str:
        return f"<w:{found[1]}{_attributes(found[1], hex_id(f'{part} {next(numbers)}'))}"

    return Xml(re.sub(r"<w:(p|tr|r)(?=/?>)", start_tag, xml))


def _attributes(tag: str, own_id: str) -> str:
    number = int(own_id, 16)
    session = _SESSIONS[number % len(_SESSIONS)]
    if tag == "r":
        return f' w:rsidR="{session}"' if number % 2 else ""
    default = "rsidRDefault" if tag == "p" else "rsidTr"
    ids = f' w14:paraId="{own_id}" w14:textId="77777777"'
    return f'{ids} w:rsidR="{_SESSIONS[0]}" w:{default}="{session}"'
