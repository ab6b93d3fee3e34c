"""The canonical model of a Word document."""
