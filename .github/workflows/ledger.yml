# Fails a change that leaves a claim unproved, or lowers a ledger below its baseline.
name: Check the ledgers

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ledger:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - run: make ledger
