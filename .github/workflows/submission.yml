# Checks the runs that a pull request adds. The pull request is read as data and never run:
# the checker, the tasks and the grader all come from the branch that it targets.
name: Verify a submission

# Not pull_request_target, which would lend a stranger's pull request this repository's secrets.
on:
  pull_request:
    paths: ["runs/**"]

permissions:
  contents: read

concurrency:
  group: submission-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - name: Check out the target branch
        uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: trusted
          persist-credentials: false

      - name: Check out the merged pull request
        uses: actions/checkout@v5
        with:
          path: submitted
          fetch-depth: 2
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install Unscathed and the real documents
        working-directory: trusted
        run: |
          make install
          .venv/bin/unscathed corpus fetch

      - name: Verify
        working-directory: trusted
        run: PATH="$PWD/.venv/bin:$PATH" .github/verify-submission ../submitted HEAD^1
