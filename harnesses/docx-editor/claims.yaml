# Written by the Unscathed project, not by the tool's makers.
# Its README promises edits across runs and other people's revisions, and names no loss.
format: 1
name: docx-editor
covers: [word]
features:
  word: supported
