"""Other spellings of one value, which are safe, and values that only look like such."""

from specimens.deck_features import SPECIMENS
from specimens.documents import controlled, inline, with_data
from specimens.files import Case, rezipped, swap
from specimens.word_objects import PICTURED

SPELLINGS = {
    "word.chart": Case("safe", rezipped("word/book.xlsx")),
    "word.document-variables": Case("damaged", swap('"on"', '"1"'), inline(settings='<docVars><docVar name="a" val="on"/></docVars>')),
    "word.drop-down": Case("damaged", swap('"off"', '"false"'), controlled('<dropDownList><listItem value=" today"/><listItem value="off"/></dropDownList>')),
    "word.alt-text": Case("damaged", swap("'off'", "'0'"), swap("A map", "off")(PICTURED)),
    "word.custom-xml": Case("damaged", swap("'true'", "'on'"), swap("<deal>", "<deal open='true'>")(with_data(inline()))),
    "word.symbol": Case("safe", swap("F0FC", "f0fc")),
    "word.underline": Case("safe", swap('"double"', '"double" w:color="auto"')),
    "word.language": Case("safe", swap("fr-FR", "fr-fr")),
    "word.text-effects": Case("safe", swap("FFC000", "ffc000")),
    "word.theme": Case("safe", swap("4472C4", "4472c4")),
    "word.columns": Case("safe", swap('w:num="2"', 'w:num="2" w:equalWidth="1"')),
    "word.line-numbers": Case("safe", swap('"360"', '"360" w:restart="newPage"')),
    "word.field": Case("safe", swap("DOCPROPERTY", "docproperty")),
    "word.inline-picture": Case("safe", swap("<a:xfrm>", "<a:xfrm rot='0'>")),
    "word.floating-object": Case("safe", swap("locked='0'", "locked='0' hidden='0'")),
    "word.chart 2": Case("safe", swap("<c:v>7<", "<c:v>7.0<")),
    "word.smartart": Case("safe", swap("<a:t>Plan</a:t>", "<a:t>Pl</a:t></a:r><a:r><a:t>an</a:t>")),
    "deck.slide-size": Case("safe", swap("<p:sldSz ", '<p:sldSz type="custom" ')),
    "deck.transition": Case("safe", swap("<p:transition ", '<p:transition spd="fast" ')),
    "deck.shadow": Case("safe", swap("blurRad", "dist='0' blurRad")),
    "deck.crop": Case("safe", swap('l="25000"', 'l="25000" r="0"')),
    "deck.tags": Case("damaged", swap('"on"', '"1"'), swap("A-17", "on")(SPECIMENS["tags"].files)),
}  # fmt: skip
