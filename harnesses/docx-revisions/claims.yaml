# Written by the Unscathed project, not by the tool's makers.
# Its README offers tracked changes on top of python-docx, which saves what it does not understand.
# It names no loss.
format: 1
name: docx-revisions
covers: [word]
features:
  word: supported
