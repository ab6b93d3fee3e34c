# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
# Tasks on the built-in decks, and those generated on the real ones when first needed.
include:
  - decks
real_deck_seed: 1
