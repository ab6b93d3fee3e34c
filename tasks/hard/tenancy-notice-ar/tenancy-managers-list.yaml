# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-managers-list
family: instructions
document: builtin/tenancy-notice-ar.docx
request: |
  A list from the property manager, to be tracked. Nobody else's changes or comments are to be
  settled.

  1. The notice is now dated the 22nd of the same month.
  2. The reference ends 0471, not 0417, everywhere that it is given.
  3. The office was remeasured at 152 square metres.
  4. The electricity meter's number, missing from the first table, is 7741-02.
  5. In that table, add a line after the parking: «المخزن», and beside it
     «غرفة واحدة في الطابق الأرضي».
  6. In the amounts table, add a service between cleaning and the lift: «المياه», at 50 in each
     year, inside the services group. Bring the three totals up to date, and the first year's
     total where the Hebrew summary and the reply slip quote it.
  7. In our own pending change to the interest rate, make it 5%.
  8. The minimum insurance cover is doubled.
  9. Add a last bullet to the landlord's repairs: «المصعد ومعدات الإطفاء.»
  10. Put «ولا يُعدّ السكوت قبولًا» in bold.
  11. Underline «دون موافقة خطية».
  12. Drop the meter-reading line from the handover table.
  13. The footer should say «نسخة ثانية للتفاوض» instead of «مسودة للتفاوض».
  14. In the Hebrew, delete the sentence about the fault line's hours.
  15. Put a comment on «300 كيلوغرام» that says «يرجى تأكيد الرقم من المهندس.»
tracking: required
edits:
  - replace: {find: "15 أيلول", with: "22 أيلول"}
  - replace: {find: "0417", with: "0471", all: true}
  - replace: {find: "146", with: "152"}
  - set_cell: {row: "عدّاد الكهرباء", column: "التفاصيل", text: "7741-02"}
  - insert_row: {after: "مواقف السيارات", cells: ["المخزن", "غرفة واحدة في الطابق الأرضي"]}
  - insert_row: {before: "صيانة المصعد", cells: ["", "المياه", "50", "50", "50"]}
  - replace: {find: "10,000", with: "10,050", all: true}
  - replace: {find: "10,300", with: "10,350"}
  - replace: {find: "10,600", with: "10,650"}
  - replace: {find: "6%", with: "5%"}
  - replace: {find: "1,000,000", with: "2,000,000"}
  - insert_paragraph: {after: "جهاز التكييف من طراز", text: "المصعد ومعدات الإطفاء."}
  - format: {find: "ولا يُعدّ السكوت قبولًا", bold: true}
  - format: {find: "دون موافقة خطية", underline: true}
  - delete_row: {row: "قراءة العدّادات"}
  - replace: {find: "مسودة", with: "نسخة ثانية", story: "footer"}
  - replace: {find: " מוקד התקלות פועל 24 שעות ביממה.", with: ""}
  - comment: {find: "300 كيلوغرام", text: "يرجى تأكيد الرقم من المهندس."}
allowed:
  - replace: {find: " מוקד התקלות פועל 24 שעות ביממה.", with: " "}
