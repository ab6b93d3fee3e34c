# Written by the Unscathed project, not by the tool's makers.
# Its README promises that each write is read back and verified, and names no loss.
format: 1
name: doc-control
covers: [word]
features:
  word: supported
