# Written by the Unscathed project, not by the tool's makers.
# Its README offers edits of text, tables and their formatting in existing documents, and names no
# loss. It offers no tracked changes.
format: 1
name: office-word-mcp-server
covers: [word]
features:
  word: supported
  word.revisions: unsupported
