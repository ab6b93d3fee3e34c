"""The tagged notation: XML with a few light tags. It suits papers, reports and forms."""
