"""The namespaces of both formats, and qualified names in lxml's `{namespace}name` form."""

# Those of a Word document, by their usual prefixes.
NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "o": "urn:schemas-microsoft-com:office:office",
    "v": "urn:schemas-microsoft-com:vml",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "w15": "http://schemas.microsoft.com/office/word/2012/wordml",
    "w16du": "http://schemas.microsoft.com/office/word/2023/wordml/word16du",
    "wp14": "http://schemas.microsoft.com/office/word/2010/wordprocessingDrawing",
    "xml": "http://www.w3.org/XML/1998/namespace",
}

# How the qualified names begin that the standard defines, and those of Microsoft's extensions.
STANDARD = "{http://schemas.openxmlformats.org/"
MICROSOFT = ("{http://schemas.microsoft.com/", "{urn:schemas-microsoft-com:")


class Namespace:
    """`W.p` is the qualified name of `w:p`. Each name is built once and then is an attribute."""

    def __init__(self, uri: str) -> None:
        self.braced = f"{{{uri}}}"

    def __getattr__(self, name: str) -> str:
        if name.startswith("_"):
            raise AttributeError(name)
        qualified = self.braced + name.removesuffix("_")
        setattr(self, name, qualified)
        return qualified

    def all(self, names: str) -> tuple[str, ...]:
        """The qualified names for a space-separated list."""
        return tuple(self.braced + name for name in names.split())


W, R, M, MC, A, PIC, WP, O, V, W14, W15, W16DU, WP14, XML = map(Namespace, NAMESPACES.values())  # noqa: E741
C = Namespace("http://schemas.openxmlformats.org/drawingml/2006/chart")
DGM = Namespace("http://schemas.openxmlformats.org/drawingml/2006/diagram")
P = Namespace("http://schemas.openxmlformats.org/presentationml/2006/main")
P14 = Namespace("http://schemas.microsoft.com/office/powerpoint/2010/main")
P15 = Namespace("http://schemas.microsoft.com/office/powerpoint/2012/main")


def is_on(value: str | None) -> bool:
    """An on/off value. Leaving it out means on."""
    return value not in ("0", "false", "off")
