format: 1
name: my-tool
covers: [word]
features:
  word.wording: supported
  word.styles: {status: supported, tasks: [services-typo]}
  word.revisions: unsupported
  word.pages:
    status: partial
    losses: ["`set_cell` is not offered."]
