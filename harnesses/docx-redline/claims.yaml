# Written by the Unscathed project, not by the tool's makers.
# From its README, whose known limitations have one that bears on these tasks: the bindings of
# content controls are not updated.
format: 1
name: docx-redline
covers: [word]
features:
  word: supported
  word.data-binding: unsupported
