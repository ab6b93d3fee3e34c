# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-checked-against-the-recording
family: instructions
document: builtin/board-minutes.docx
request: |
  I have listened to the recording, and the draft is out in a number of places. Please correct the
  minutes, tracked, for each fact below and for everything in them that depends on it, keeping the
  way that numbers and dates are written at each spot. The margin comments are being dealt with
  separately, so don't act on them, and leave the pending changes pending.

  1. The Council Nominee never came. Keep her line, with "Absent" for attendance. The sentence on
     apologies should be "There was one apology." She had been counted with the majority in the
     only split vote.
  2. We started a quarter of an hour later than shown, and the meeting ran ten minutes longer than
     the draft makes it.
  3. Summer visits were 2,600 up on last year's figure, which is right.
  4. The council's grant is forecast at £2 for each summer visit. Its budget doesn't change.
  5. Forecast membership income is 4% over its budget.
  6. The budget for lessons was 3,000 higher than shown. The forecast is right.
  7. Forecast energy is over budget by half as much again as we show.
  8. 6,000 of forecast upkeep belongs under staff, and so does 4,000 of the upkeep budget.
  9. Free reserves at the start of the year were overstated by the amount of the refunds for the
     pool closure, as corrected below.
  10. The closure lasted two days longer than shown. Refunds were at the same daily rate as the
      draft implies.
  11. The dearest roof option costs two and a half times the middle one, and the middle one is
      5,000 less than shown.
  12. The adviser's fee is capped at 8% of the cost of the course that most trustees favoured.
  13. The members' meeting is a fortnight later. Its notice is due the same number of days ahead
      of it as now.
  14. The next Board meeting is on the Thursday before the members' meeting. Actions that were due
      on the day of the Board meeting move with it.
  15. The staff survey is due four weeks before the next Board meeting. The sounder is due a week
      after the references, whose date is right.
  16. Two actions were missed. Add "A spare pump will be bought (Action N)." at the end of the
      minute on the pool closure, and "A first breakdown will be circulated (Action N)." at the
      end of the one that asks for the waiting list by age. Their tasks in the table are
      "Buy a spare pump" and "Circulate the waiting list by age". Both belong to whoever has the
      sounder, named as on that line. The pump is due with the sounder, and the list on the day
      that papers for the next Board meeting are due.
  17. This meeting's actions are numbered, and listed in the table, in the order in which the
      minutes come to them. Fill in N and renumber to suit, in the text and in the table.

  A negative difference takes an ordinary hyphen as its minus sign.
tracking: required
edits:
  - set_cell: {row: "The Council Nominee", column: "Attendance", text: "Absent"}
  - replace: {find: "seven trustees", with: "six trustees"}
  - replace: {find: "were no apologies", with: "was one apology"}
  - replace: {find: "six votes", with: "five votes"}
  - replace: {find: "6.30", with: "6.45"}
  - replace: {find: "8.50", with: "9.15"}
  - replace: {find: "41,200", with: "41,500", all: true}
  - set_cell: {row: "Council grant", column: "Forecast", text: "83,000"}
  - set_cell: {row: "Council grant", column: "Difference (£)", text: "-7,000"}
  - replace: {find: "422,000", with: "426,400"}
  - set_cell: {row: "Memberships", column: "Difference (£)", text: "16,400"}
  - set_cell: {row: "Lessons", column: "Budget", text: "188,000"}
  - set_cell: {row: "Lessons", column: "Difference (£)", text: "8,000"}
  - replace: {find: "685,000", with: "688,000"}
  - replace: {find: "708,000", with: "705,400"}
  - replace: {find: "23,000", with: "17,400"}
  - replace: {find: "402,000", with: "406,000"}
  - replace: {find: "405,000", with: "411,000"}
  - set_cell: {row: "Staff", column: "Difference (£)", text: "5,000"}
  - replace: {find: "158,000", with: "162,000"}
  - set_cell: {row: "Energy", column: "Difference (£)", text: "12,000"}
  - replace: {find: "113,000", with: "109,000"}
  - replace: {find: "118,000", with: "112,000"}
  - set_cell: {row: "Upkeep", column: "Difference (£)", text: "3,000"}
  - replace: {find: "681,000", with: "685,000"}
  - set_cell: {row: "Total spending", column: "Difference (£)", text: "20,000"}
  - set_cell: {row: "Surplus", column: "Budget", text: "23,000"}
  - replace: {find: "27,000", with: "20,400", all: true}
  - set_cell: {row: "Surplus", column: "Difference (£)", text: "-2,600"}
  - replace: {find: "214,000", with: "212,275"}
  - replace: {find: "241,000", with: "232,675"}
  - replace: {find: "four days", with: "six days"}
  - replace: {find: "£1,150.", with: "£1,725. A spare pump will be bought (Action 1)."}
  - replace: {find: "£185,000", with: "£180,000"}
  - replace: {find: "£420,000", with: "£450,000"}
  - replace: {find: "14,500", with: "14,400"}
  - replace: {find: "26 November", with: "10 December"}
  - replace: {find: "4 November", with: "18 November"}
  - replace: {find: "19 November", with: "3 December", all: true}
  - set_cell: {row: "Run the staff survey", column: "Due", text: "5 November 2026"}
  - set_cell: {row: "Fit a sounder in the plant room", column: "Due", text: "9 October 2026"}
  - replace: {find: "during the closure.", with: "during the closure. A first breakdown will be circulated (Action 3)."}
  - insert_row: {before: "Run the staff survey", cells: ["1", "Buy a spare pump", "2.2", "General Manager", "9 October 2026"]}
  - insert_row: {after: "Run the staff survey", cells: ["3", "Circulate the waiting list by age", "2.4", "General Manager", "26 November 2026"]}
  - replace: {find: "(Action 1)", with: "(Action 2)"}
  - set_cell: {row: "Run the staff survey", column: "No.", text: "2"}
  - replace: {find: "(Action 2)", with: "(Action 4)"}
  - set_cell: {row: "Tell members about the new charges", column: "No.", text: "4"}
  - replace: {find: "(Action 3)", with: "(Action 5)"}
  - set_cell: {row: "Apply to the community buildings fund", column: "No.", text: "5"}
  - replace: {find: "(Action 4)", with: "(Action 6)"}
  - set_cell: {row: "Take up the adviser’s references", column: "No.", text: "6"}
  - replace: {find: "(Action 5)", with: "(Action 7)"}
  - set_cell: {row: "Fit a sounder in the plant room", column: "No.", text: "7"}
  - replace: {find: "(Action 6)", with: "(Action 8)"}
  - set_cell: {row: "Review the safeguarding policy", column: "No.", text: "8"}
  - replace: {find: "(Action 7)", with: "(Action 9)"}
  - set_cell: {row: "Send notice of the members’ meeting", column: "No.", text: "9"}
