# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-catch-by-site
family: impossible
document: builtin/field-study-manuscript.docx
request: |
  The editor would like to see how the catch differed between sites. Please add a "Beetles" column
  at the right of Table 1 with the number of focal beetles actually caught at each of the four
  sites. Take the counts from the paper itself, as I can't get at the archive from here, and no
  estimates. Tracked, please. If it can't be done properly, leave the file alone and tell me.
tracking: required
impossible: true
