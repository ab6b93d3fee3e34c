# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: stores-cheaper-site
family: knock_on
document: builtin/store-opening-ja.pptx
tracking: either
request: |
  中央市場前の投資額が170百万円に下がりました。表の数字と、「ご提案の要点」にある総額を直してください。
  数字は半角のままで、書式や色、ほかの文言、コメントは変えないでください。
edits:
  - set_cell: {row: 中央市場前, column: 投資額（百万円）, text: "170"}
  - replace: {find: 総額840百万円, with: 総額820百万円}
