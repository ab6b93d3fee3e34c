# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: stores-service-renamed
family: rename_everywhere
document: builtin/store-opening-ja.pptx
tracking: either
request: >
  サービス名が決まりました。「地域配送サービス」を、ノートも含めてすべて「こもれび便」に置き換えてください。かぎ括弧や前後の文はそのままでお願いします。
edits:
  - replace: {find: 地域配送サービス, with: こもれび便, all: true}
