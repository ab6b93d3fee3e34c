"""What keeps a site small, however many attempts it sums up."""

EXAMPLES = 3
"""For each figure of a pipeline."""
TASK_PAGES, TASK_PAGE_ROWS = 5000, 60_000
"""The second is over all task pages, each of which has a row for each pipeline."""
DUELLISTS = 25
"""Of a suite. Each two of them get a page; the rest are compared on their own pages."""
FRONT_SUITES, FRONT_ROWS = 10, 90
TURN_LENGTH = 4000
"""Of a message in a transcript."""
TEXT_DOWNLOAD_ROWS = 100_000
"""More attempts than this are offered as Parquet alone."""
