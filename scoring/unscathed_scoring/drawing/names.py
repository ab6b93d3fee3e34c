"""The namespaces of DrawingML."""

from unscathed_scoring.opc.names import A, Namespace

__all__ = ["DGM", "A", "At", "C"]


class At(Namespace):
    """A namespace that is given by its address."""

    def __init__(self, uri: str) -> None:
        self.braced = f"{{{uri}}}"


C = At("http://schemas.openxmlformats.org/drawingml/2006/chart")
DGM = At("http://schemas.openxmlformats.org/drawingml/2006/diagram")
