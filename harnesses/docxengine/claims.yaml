# Written by the Unscathed project, not by the tool's makers.
# Its README promises that editing the XML preserves tracked changes, comments and footnotes, and
# names no loss.
format: 1
name: docxengine
covers: [word]
features:
  word: supported
