# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-rename-sensor-unit
family: rename_lookalikes
document: builtin/product-specification-ja.docx
request: |
  第３版から、本製品の「子機」を「測定ユニット」と呼ぶことになりました。ヘッダー、脚注、用語対照表も含めて、変更履歴付きで直してください。「子機本体」「子機番号」のような複合語も対象です。「親子機間」は「親機と測定ユニットの間」にします。

  本製品の子機を指していない箇所は変えないでください。改訂履歴の表は当時の記録なのでそのままにし、中国語と韓国語の訳語も今回は据え置きます。
tracking: required
edits:
  - replace: {find: "子機", with: "測定ユニット", story: "header"}
  - replace: {find: "子機", with: "測定ユニット", story: "footnote"}
  - replace: {find: "行う子機", with: "行う測定ユニット"}
  - replace: {find: "子機には", with: "測定ユニットには"}
  - replace: {find: "子機を最大", with: "測定ユニットを最大"}
  - replace: {find: "子機本体", with: "測定ユニット本体"}
  - replace: {find: "子機は、通信", with: "測定ユニットは、通信"}
  - replace: {find: "子機からの", with: "測定ユニットからの"}
  - replace: {find: "子機は、冷気", with: "測定ユニットは、冷気"}
  - replace: {find: "子機番号", with: "測定ユニット番号"}
  - replace: {find: "親子機間", with: "親機と測定ユニットの間"}
  - set_cell: {row: "子机", column: "日本語", text: "測定ユニット"}
