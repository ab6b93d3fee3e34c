"""The namespaces of a deck."""

from unscathed_scoring.opc.names import MC, A, At, C, R

__all__ = ["MC", "P14", "P15", "A", "C", "P", "R"]

P = At("http://schemas.openxmlformats.org/presentationml/2006/main")
P14 = At("http://schemas.microsoft.com/office/powerpoint/2010/main")
P15 = At("http://schemas.microsoft.com/office/powerpoint/2012/main")
