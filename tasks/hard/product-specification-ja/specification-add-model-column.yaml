# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-add-model-column
family: merged_column
document: builtin/product-specification-ja.docx
request: |
  We're adding a high-humidity model, TH-40H. In the performance table it goes between the
  standard and the low-temperature models, under the same spanning heading. Where those two
  already share one cell, the new model shares it too. Otherwise it has the standard model's
  temperature figures and battery life, the high-accuracy model's humidity figures, and the
  low-temperature model's protection class and weight.

  In 1.2, add "高湿形 TH-40H、" in the matching position, and "TH-40H、" or "TH-40H, " likewise in the
  lists of models in the Chinese and Korean summaries. The number of models in those three
  sentences becomes 四, 四 and 네. Please track all of it.
tracking: required
edits:
  - insert_column: {after: "TH-40", cells: ["", "TH-40H", "−20～60℃", "±0.5℃", "", "5～95%RH", "±2%RH", "24か月", "", "IP65", "135g"]}
  - replace: {find: "低温形 TH-40L", with: "高湿形 TH-40H、低温形 TH-40L"}
  - replace: {find: "三機種", with: "四機種"}
  - replace: {find: "TH-40L 和", with: "TH-40H、TH-40L 和"}
  - replace: {find: "三种", with: "四种"}
  - replace: {find: "TH-40L, ", with: "TH-40H, TH-40L, "}
  - replace: {find: "세 기종", with: "네 기종"}
