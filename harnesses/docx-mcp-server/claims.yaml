# Written by the Unscathed project, not by the tool's makers.
# Its README offers precise edits of existing documents, with validation, and names no loss for
# them.
format: 1
name: docx-mcp-server
covers: [word]
features:
  word: supported
