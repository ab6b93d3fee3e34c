"""The styles and lists that a script's kinds of line name."""

from collections.abc import Callable, Mapping
from pathlib import Path

from ..fragments import fragment, read_markup
from ..house_style import HouseStyle

SCRIPT_HOUSE = HouseStyle(fragment("script-styles"), fragment("script-lists"))


def own_house(
    folder: Path, swaps: Mapping[str, str], rewrite: Callable[[str], str] = str
) -> HouseStyle:
    """The usual house style, overlaid with the folder's styles.xml."""
    styles = SCRIPT_HOUSE.styles + read_markup(folder / "styles.xml")
    return HouseStyle(styles, SCRIPT_HOUSE.lists, swaps, rewrite)
