# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-three-departments-thread
family: instructions
document: builtin/product-specification-ja.docx
request: |
  Please put the outcome of this thread (oldest first) into the specification, tracked. The chief
  engineer overrules everyone. Quality overrules Design and Sales on the table of tests. Otherwise
  the latest word wins. Conditions and comparisons refer to the Japanese as it reads now, with
  pending changes taken as made, unless they say "new", which means the final outcome. Leave those
  changes pending, editing on top of them where you must, and don't act on the margin comments.

  Change only the figures unless wording is given, and keep the unit and the kind of digits
  (full-width or not) used at each spot. At the end, every reference to a clause must show the
  right number without being refreshed, and every figure in the Chinese and Korean summaries must
  agree with the new Japanese, including any that were already out of date.

  From: Design, Monday
  1. The factory setting for the logging interval doubles.
  2. With that, every model's battery lasts half as long again.
  3. A sensor unit should hold 1,000 readings for each minute of the new factory interval.
  4. A lost link is to be flagged after four of the new factory intervals.
  5. Line-of-sight range goes up by a fifth.
  6. The model that works at the lowest temperature gets 10 g heavier, and the most accurate one 5
     g lighter.
  7. Add a numbered paragraph directly before the one on the logging interval: "時刻は親機に合わせて毎日補正する。"
  8. Temperature cycling comes down to 80 cycles.

  From: Sales, Tuesday
  a. The number of sensor units for one base unit goes up by a third.
  b. The warranty is to be as many whole years as the standard model's new battery life.
  c. Loan units may be kept twice as long.
  d. Spare parts are to be held for five years more than the new warranty.
  e. Drop tests from 2 m.
  f. Add a numbered paragraph directly after the one on the radio band: "親機は、停電時も記録を続ける。"
  g. The alarm should wait a quarter of the new factory interval.
  h. Notice of a change of radio method: halve it.

  From: Quality, Wednesday
  Temperature cycling is 150 cycles. Each type test that uses fewer than four samples gets two
  more. The drop height stays as it is. Test pieces must settle in the laboratory for as long as
  the new lost-link time. The communication check at shipping is one exchange for every four
  sensor units that a base unit can take under the new limit. Design's 2 is not proven for any
  model whose ingress rating is IP65: that one gains only 3 months. Keep the alarm history for as
  long as the new period for spare parts. Sales's c only if the warranty is under two years.

  From: Design, Thursday
  On 1, make it 24 minutes. On 4, three intervals. On 2, the standard model gains only 10 months.
  120 cycles would do for temperature cycling. Drop 5 if the radio works above 1 GHz. Sensor units
  are to be kept twice as far from cold air outlets and doors. I withdraw the second half of 6.

  From: the chief engineer, Friday
  The factory interval is 16 minutes, and what was tied to it follows; the battery lives stay as
  the thread has left them. On Design's 3, add 4,000 to the result. The vibration test keeps its
  present number of samples. Strike Sales's h. Sales's f goes in, but as the first numbered
  paragraph of its chapter.

  From: Sales, Friday
  Customers would prefer a factory interval of 12 minutes. And on d, make it six years more.
tracking: required
edits:
  - replace: {find: "１０分", with: "１６分", paragraph: "出荷時の設定は"}
  - replace: {find: "24か月", with: "34か月"}
  - replace: {find: "18か月", with: "21か月"}
  - replace: {find: "12か月", with: "18か月"}
  - replace: {find: "１６，０００", with: "２０，０００"}
  - replace: {find: "６０分以上", with: "４８分以上"}
  - replace: {find: "１００ｍ", with: "１２０ｍ"}
  - replace: {find: "135g", with: "145g"}
  - insert_paragraph: {before: "記録間隔は１分から", text: "時刻は親機に合わせて毎日補正する。"}
  - insert_paragraph: {before: "無線には９２０", text: "親機は、停電時も記録を続ける。"}
  - replace: {find: "100回", with: "150回"}
  - replace: {find: "４８", with: "６４", paragraph: "親機一台につき"}
  - replace: {find: "３年間", with: "２年間"}
  - replace: {find: "７年間", with: "８年間"}
  - replace: {find: "１０年間", with: "８年間"}
  - replace: {find: "３分", with: "４分", paragraph: "設定範囲を外れた"}
  - set_cell: {row: "落下", column: "数量", text: "5台"}
  - replace: {find: "１０分以上", with: "４８分以上"}
  - replace: {find: "送受信10回", with: "送受信16回"}
  - replace: {find: "１ｍ以上", with: "２ｍ以上"}
  - replace: {find: "３．３", with: "３．４", paragraph: "子機からの応答"}
  - replace: {find: "４．２", with: "４．３", paragraph: "警報の動作は"}
  - replace: {find: "４．３", with: "４．４", paragraph: "警報の動作は"}
  - replace: {find: "３．２", with: "３．３", paragraph: "警報の動作は"}
  - replace: {find: "４．１", with: "４．２", paragraph: "補修用部品"}
  - replace: {find: "32台", with: "64台"}
  - replace: {find: "为10分钟", with: "为16分钟"}
  - replace: {find: "达10分钟", with: "达4分钟"}
  - replace: {find: "第4.2条", with: "第4.3条"}
  - replace: {find: "8,000", with: "20,000", all: true}
  - replace: {find: "24个月", with: "34个月"}
  - replace: {find: "起1年", with: "起2年"}
  - replace: {find: "32대", with: "64대"}
  - replace: {find: "10분입니다", with: "16분입니다"}
  - replace: {find: "10분 동안", with: "4분 동안"}
  - replace: {find: "4.2항", with: "4.3항"}
  - replace: {find: "24개월", with: "34개월"}
  - replace: {find: "1년", with: "2년"}
