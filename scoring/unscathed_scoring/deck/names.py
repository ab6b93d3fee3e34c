"""The namespaces of a deck."""

from unscathed_scoring.word.names import MC, A, Namespace, R

__all__ = ["MC", "P14", "A", "C", "P", "R"]


class _At(Namespace):
    def __init__(self, uri: str) -> None:
        self.braced = f"{{{uri}}}"


P = _At("http://schemas.openxmlformats.org/presentationml/2006/main")
C = _At("http://schemas.openxmlformats.org/drawingml/2006/chart")
P14 = _At("http://schemas.microsoft.com/office/powerpoint/2010/main")
