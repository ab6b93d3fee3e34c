# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-shorter-term-smaller-office
family: instructions
document: builtin/tenancy-notice-ar.docx
request: |
  After three calls with the owner the offer has changed. Please work my notes into the notice,
  tracked, with everything that follows from them, in both languages and on the reply slip. Later
  calls override earlier ones. Read the pending changes as made but leave them pending, and don't
  act on the margin comments. The notice keeps its own date and reference. Keep figures as
  figures, written as they are now.

  First call
  1. The present contract has been extended by three months, and the renewal begins the day after
     it ends. The months are "آذار" (March), "نيسان" (April) and "أيار" (May), and in Hebrew
     "במרץ", "באפריל" and "במאי". The table's year headings stay as they are.
  2. The renewal is for two years: "سنتين" in place of "ثلاث سنوات", and "לשנתיים" in Hebrew. The
     third year's column goes.
  3. The tenant gives back a room of 26 square metres. The first year's office rent is 62 shekels
     a month for each square metre that is left.
  4. In the second year the office rent is 5% above the first.
  5. They get a third parking space, at the same price per space in each year. Write "ثلاثة مواقف"
     in the particulars and "المواقف" in the rent table.
  6. Cleaning and security comes down by 2 shekels a month for each square metre given back, in
     each year.
  7. The deposit is four months of office rent: "أربعة أشهر".
  8. The insurance must cover 150 times the first year's monthly total for each incident.

  Second call
  9. The extension is four months, not three.
  10. The room is 21 square metres, and the rate is 64.
  11. Lift maintenance is waived, line and all, if the office is below the third floor. If it
      isn't, the second year's charge is held at the first year's.
  12. The internet line comes out of the table if the first year's monthly total, with that line,
      would be above 9,900.
  13. The floor loading limit goes down by a sixth.
  14. Notice of an inspection is doubled.
  15. Add a numbered paragraph directly before the one on the permitted use:
      "يسلّم المؤجر الوحدة مطلية ونظيفة."

  Third call
  16. The second year's rise in office rent is 4% or 300 shekels a month, whichever is less.
  17. Note 7 applies only if the tenant can leave early on less than six months' notice. Also, the
      deposit is now to be reckoned on the office and the parking together, so add "والمواقف"
      after "المكتب" in that sentence.
  18. On note 8, round up to the next 100,000.
  19. Note 13 is dropped if interest on late payment is below 5%.
  20. On note 14, it is tripled.
  21. Add a numbered paragraph directly before the one on the time to reply:
      "لا يتجدد العقد بعد ذلك تلقائيًا."

  Every reference to a clause must show the right number as the file stands, without being
  refreshed.
tracking: required
edits:
  - replace: {find: "31 كانون الأول 2026", with: "30 نيسان 2027"}
  - replace: {find: "1 كانون الثاني", with: "1 أيار"}
  - replace: {find: "בינואר", with: "במאי"}
  - replace: {find: "ثلاث سنوات", with: "سنتين"}
  - replace: {find: "לשלוש שנים", with: "לשנתיים"}
  - delete_column: {column: "2029"}
  - replace: {find: "146", with: "125"}
  - replace: {find: "8,400", with: "8,000", all: true}
  - replace: {find: "8,650", with: "8,300"}
  - replace: {find: "موقفان في", with: "ثلاثة مواقف في"}
  - replace: {find: "الموقفان", with: "المواقف"}
  - set_cell: {row: "الموقفان", column: "2027", text: "900"}
  - replace: {find: "620", with: "930"}
  - replace: {find: "730", with: "688"}
  - replace: {find: "750", with: "708"}
  - set_cell: {row: "صيانة المصعد", column: "2028", text: "120"}
  - replace: {find: "10,000", with: "9,858", all: true}
  - replace: {find: "10,300", with: "10,213"}
  - replace: {find: "المكتب عن ثلاثة", with: "المكتب والمواقف عن أربعة"}
  - replace: {find: "25,200", with: "35,600", all: true}
  - replace: {find: "1,000,000", with: "1,500,000"}
  - replace: {find: "300 كيلوغرام", with: "250 كيلوغرام"}
  - replace: {find: "24 ساعة", with: "72 ساعة"}
  - replace: {find: "של 24", with: "של 72"}
  - insert_paragraph: {before: "مكتبًا للنشر والتحرير", text: "يسلّم المؤجر الوحدة مطلية ونظيفة."}
  - insert_paragraph: {before: "على المستأجر أن يبلغنا", text: "لا يتجدد العقد بعد ذلك تلقائيًا."}
  - replace: {find: "1.2", with: "1.3", all: true}
  - replace: {find: "1.3", with: "1.4"}
  - replace: {find: "4.4", with: "4.5", all: true}
  - replace: {find: "4.2", with: "4.3"}
  - replace: {find: "4.6", with: "4.7"}
  - replace: {find: "4.1", with: "4.2"}
