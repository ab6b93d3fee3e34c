# Written by the Unscathed project, not by the tool's makers.
# From its README and AI-INSTRUCTOR.md, which offer to edit existing decks and put animations out
# of scope.
format: 1
name: pptx-automizer
covers: [deck]
features:
  deck: supported
  deck.animations: unsupported
