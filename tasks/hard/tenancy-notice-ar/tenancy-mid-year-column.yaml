# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-mid-year-column
family: merged_column
document: builtin/tenancy-notice-ar.docx
request: |
  The service contractors are putting their prices up half a year early, so the table of monthly
  amounts needs one more column, between 2027 and 2028 and under the same spanning heading. Head
  it «من تموز 2027». In it, the rent lines keep their 2027 amounts, the service lines already take
  their 2028 amounts, and the total is their sum, written like the other totals.

  In the handover table, add a column between who is responsible and when, headed «التوثيق». It
  says «محضر» for the inspection, «صورة» for the meters, and «إيصال» for the other two.

  The tenant's lawyer must see both as tracked changes. Leave the wording of the clauses alone.
tracking: required
edits:
  - insert_column: {after: "2027", cells: ["", "من تموز 2027", "8,400", "600", "750", "125", "155", "10,030"]}
  - insert_column: {after: "المسؤول", cells: ["التوثيق", "محضر", "صورة", "إيصال", "إيصال"]}
