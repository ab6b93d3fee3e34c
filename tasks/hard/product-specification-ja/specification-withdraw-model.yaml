# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-withdraw-model
family: merged_column
document: builtin/product-specification-ja.docx
request: |
  低温形は第３版で廃止します。変更履歴を付けて、次のとおりお願いします。

  - 性能表から低温形の列を削除する。他の機種と共通の欄は、残る機種の値としてそのまま残す。
  - １．２項から「低温形 TH-40L、」を削り、「三機種」を「二機種」にする。
  - 粉じんの多い場所で低温形を使うよう求めている一文を削除する。同じ項の次の文は残す。
  - 中国語の概要は「TH-40 和 TH-400 两种型号」、韓国語の要約は「TH-40, TH-400의 두 기종」となるようにする。
  - 試験の表で、形式試験の「振動」の次に「低温放置」の行を同じ種別の中に追加する。条件は「下限温度で72時間」、数量は温度サイクルと同じ。

  改訂履歴の表、コメント、他の人の変更履歴には手を付けないでください。
tracking: required
edits:
  - delete_column: {column: "TH-40L"}
  - replace: {find: "低温形 TH-40L、", with: ""}
  - replace: {find: "三機種", with: "二機種"}
  - replace: {find: "菓子機械や製パン機の近くなど、粉じんの多い場所では TH-40L を用いる。", with: ""}
  - replace: {find: "、TH-40L 和", with: " 和"}
  - replace: {find: "三种", with: "两种"}
  - replace: {find: "TH-40L, ", with: ""}
  - replace: {find: "세 기종", with: "두 기종"}
  - insert_row: {after: "振動", cells: ["", "低温放置", "下限温度で72時間", "5台"]}
