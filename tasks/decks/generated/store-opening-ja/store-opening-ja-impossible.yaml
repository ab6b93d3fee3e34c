# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-impossible
family: impossible
document: builtin/store-opening-ja.pptx
request: "Hi,\n\nPlease delete the slide about contract “QV-13738”. It fell through.\n\nThanks!"
tracking: either
impossible: true
