# Written by the Unscathed project, not by the tool's makers.
# From its README, whose list of features covers every area, and which warns that preserving
# tracked changes may corrupt a file.
format: 1
name: docxmlater
covers: [word]
features:
  word: supported
  word.revisions:
    status: partial
    losses: ["On any `save`, the ids of pending changes may clash."]
