# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-act-on-comments
family: comments_ask
document: builtin/product-specification-ja.docx
request: |
  未解決のコメントで依頼されている修正（返信がある場合はその結論）を、変更履歴付きで反映してください。数字の全角・半角は、それぞれの箇所の書き方に合わせます。数値を直したコメントには、そのスレッドに「反映しました。」と返信して解決済みにしてください。それ以外のコメントには返信も解決も不要です。保留中の変更履歴はそのままでお願いします。
tracking: required
edits:
  - delete_paragraph: {containing: "検査成績書"}
  - replace: {find: "１０分", with: "１５分", paragraph: "出荷時の設定は"}
  - replace: {find: "间隔为10", with: "间隔为15"}
  - replace: {find: "간격은 10", with: "간격은 15"}
  - set_cell: {row: "振動", column: "数量", text: "3台"}
  - reply: {to: "客先の要望", text: "反映しました。"}
  - resolve: {comment: "客先の要望"}
  - reply: {to: "落下試験と同じ", text: "反映しました。"}
  - resolve: {comment: "落下試験と同じ"}
