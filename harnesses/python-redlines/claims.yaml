# Written by the Unscathed project, not by the tool's makers.
# Its README offers a redline of any two Word files, and names no loss.
format: 1
name: python-redlines
covers: [word]
features:
  word: supported
