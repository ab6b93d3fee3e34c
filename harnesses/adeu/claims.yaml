# Written by the Unscathed project, not by the tool's makers.
# Its README promises that patching the XML preserves formatting, metadata and styles, and names no
# loss.
format: 1
name: adeu
covers: [word]
features:
  word: supported
