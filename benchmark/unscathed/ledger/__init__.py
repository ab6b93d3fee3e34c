"""Claims about features, which count only when a check that we watched pass says so."""
