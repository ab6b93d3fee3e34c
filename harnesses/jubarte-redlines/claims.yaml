# Written by the Unscathed project, not by the tool's makers.
# Its README says that a plan it cannot apply is refused whole, and names no loss for an edit.
format: 1
name: jubarte-redlines
covers: [word]
features:
  word: supported
