"""Rules that hold for any Office package, whichever application it belongs to."""
