# Written by the Unscathed project, not by the tool's makers.
# From its help page on converting Microsoft Office documents, which lists what may not convert.
format: 1
name: libreoffice-impress
covers: [deck]
features:
  deck: supported
  deck.preset-shape: {status: partial, losses: ["Shapes may change on any `save`."]}
  deck.freeform: {status: partial, losses: ["Shapes may change on any `save`."]}
  deck.line-spacing: {status: partial, losses: ["Spacing may change on any `save`."]}
  deck.master: {status: partial, losses: ["A master's background graphics may change on any `save`."]}
  deck.group: {status: partial, losses: ["Groups may change on any `save`."]}
  deck.animations: {status: partial, losses: ["Some effects may change on any `save`."]}
  deck.transition: {status: partial, losses: ["Some effects may change on any `save`."]}
