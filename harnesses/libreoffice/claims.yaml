# Written by the Unscathed project, not by the tool's makers.
# From its help page on converting Microsoft Office documents, which lists what may not convert.
format: 1
name: libreoffice
covers: [word]
features:
  word: supported
  word.revisions: {status: partial, losses: ["Revision marks may change on any `save`."]}
  word.controls: {status: partial, losses: ["Some controls may change on any `save`."]}
  word.form-field: {status: partial, losses: ["Form fields may change on any `save`."]}
  word.table-of-contents: {status: partial, losses: ["Indexes may change on any `save`."]}
  word.tables: {status: partial, losses: ["Tables may change on any `save`."]}
  word.frame: {status: partial, losses: ["Frames may change on any `save`."]}
  word.columns: {status: partial, losses: ["Text columns may change on any `save`."]}
  word.links: {status: partial, losses: ["Links and bookmarks may change on any `save`."]}
  word.text-box: {status: partial, losses: ["Shapes may change on any `save`."]}
  word.vml-shape: {status: partial, losses: ["Shapes may change on any `save`."]}
  word.embedded-object: {status: partial, losses: ["Embedded objects may change on any `save`."]}
