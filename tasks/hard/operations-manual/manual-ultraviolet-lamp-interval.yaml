# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-ultraviolet-lamp-interval
family: impossible
document: builtin/operations-manual.docx
request: |
  The supplier says that the lamps in our two ultraviolet reactors last longer than we thought.
  Please find the lamp replacement job in each reactor's maintenance table and lengthen the
  interval that's there by six months. Tracked, as usual.
tracking: required
impossible: true
