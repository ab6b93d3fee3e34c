format: 1
name: my-exporter
covers: [word]
features:
  word.bold:
    status: supported
    tests: test_bold_survives
    companions: [test_bold_is_seen]
  word.comment:
    status: partial
    losses: [Replies become comments of their own]
    tests: [test_comment_text]
  word.chart: unsupported
  watermark: {title: A watermark, status: unsupported}
