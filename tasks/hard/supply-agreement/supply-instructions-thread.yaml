# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-instructions-thread
family: instructions
document: builtin/supply-agreement.docx
request: |
  Can you turn our side's thread (below, oldest first) into the next draft? Track your changes and
  leave everyone else's pending. Don't answer or act on the margin comments, except where the
  thread sends you to one.

  Maren overrules everyone. Short of that, what Dilys says about a sum in euros or a unit price,
  and what Tomas says about a minimum level in Schedule 2, can't be overruled by the others. On
  anything else the latest word wins. When someone refers to the draft or tests a condition, they
  mean the draft as it reads now with its pending changes taken as made, unless they say "new".
  Write numbers as they are written at that spot (words, figures or both), and carry prices and
  volumes through to every total and every mention of one.

  From: Ivo (Procurement), Monday
  1. We need until the tenth Business Day to give our estimate.
  2. It should look half a year further ahead than it does; keep it in months.
  3. The margin above the Forecast at which they may refuse an Order goes up by twenty points.
  4. Buffer stock: seven weeks. The target in Schedule 2 always follows the clause, and the
     minimum should be a week less.
  5. Quantity tolerance: 1% if the ceiling on late delivery credits is under a tenth of the price,
     otherwise 2%.
  6. Warning of a wearing mould: at 75% if any tool that we are keeping has a life under 100,000
     shots, otherwise at 85%.
  7. The contract managers should meet every month.
  8. Double the distance within which scrap has to be recycled.
  9. Tool condition reports in June.
  10. Add 10,000 to the volume of each coffee machine part that costs under 1.20.
  11. Unit prices: kettle body 1.80, lid 0.40, tank 2.00.
  12. Halve the time for which an event beyond control must last before we can walk away.

  From: Tomas (Quality), Monday
  a. Test results and samples are to be kept for twice the initial term.
  b. Safety warnings within 36 hours, in both places.
  c. Any percentage minimum in Schedule 2 that is more than two points under its target comes up
     to exactly two points under.
  d. Whatever the buffer stock ends up as, its minimum is five weeks.
  e. A recovery plan only after three bad months running.
  f. Ivo's 8 is too far: 150.
  g. On Ivo's 9, have them in the month after the one in which their present product liability
     policy runs out.
  h. Risk in rejects should pass back after five Business Days at the latest.
  i. The handle mould will do a fifth more shots than we show.

  From: Dilys (Finance), Tuesday
  A. The kettle body is 1.82.
  B. Take five cents off each part that is made on the least valuable mould that we are keeping (a
     gauge is not a mould).
  C. Tools with four cavities are undervalued: add 10%.
  D. Recall cover is to be three times the new yearly value of the contract, rounded up to the
     next 100,000.
  E. Product liability cover is to be four times their liability cap.
  F. On Ivo's 5, allow half a point more than his rule gives.
  G. Give the contract managers two months to settle a dispute, if we have fewer than sixty days
     to pay.
  H. Our own liability cap goes up to the new yearly value of the contract, if that is higher.
  I. Their audit notice should be ten Business Days.

  From: Ivo, Wednesday
  On my 3, meet halfway between the draft and what I asked for. Make the buffer eight weeks, with
  a minimum of six. I have got the kettle body down to 1.78, so use that. We shall need as many
  handles as bodies. Forget my 7. Recall cover of 2,500,000 is plenty. The on-time minimum should
  be 94%. Dilys's I should go ahead only if we may inspect more than twice a year. Tomas's i is
  optimistic: add half of what he adds.

  From: Tomas, Thursday
  I withdraw e. On a, take off one year for each tool that we are keeping whose life is a million
  shots or more. Ivo's 2 is more than planning can do, so add only half as much. If Ivo has
  dropped his 7, let's have them meet "every two months".

  From: Maren (Managing Director), Friday
  Ivo's 1: use the day that the comments on that clause ended up agreeing. Recycling: go with the
  first proposal in this thread. Leave the tank's price as it is if its mould is worth more than
  90,000. Safety warnings: a third of the time that Tomas asked for, in both places. Product
  liability cover: the lower of Dilys's figure and five times the new recall cover. Strike Dilys's
  H unless the Guarantor's commitment outlasts the agreement by two years or more. For Tomas's h,
  use as many Business Days as the notice that we need to cancel an Order free of charge. Dilys's
  C applies only to tools worth under 70,000.

  From: Dilys, Friday
  The tank really should be 2.05. And the lid is 0.41, not what Ivo said.
tracking: required
edits:
  - replace: {find: "fifth Business Day", with: "seventh Business Day"}
  - replace: {find: "next twelve months", with: "next fifteen months"}
  - replace: {find: "20%", with: "30%", paragraph: "may refuse it only"}
  - replace: {find: "four weeks", with: "eight weeks", paragraph: "shall hold a safety"}
  - set_cell: {row: "Safety stock held", column: "Target", text: "eight weeks"}
  - replace: {find: "three weeks", with: "five weeks"}
  - replace: {find: "3%", with: "1.5%", paragraph: "A delivery that is within"}
  - replace: {find: "80%", with: "85%", paragraph: "when a mould"}
  - replace: {find: "every quarter", with: "every two months"}
  - replace: {find: "100 kilometres", with: "200 kilometres"}
  - replace: {find: "every January", with: "every April"}
  - replace: {find: "ninety (90)", with: "forty-five (45)"}
  - replace: {find: "five years", with: "eight years", paragraph: "retained sample"}
  - replace: {find: "48 hours", with: "12 hours", all: true}
  - replace: {find: "92%", with: "96%"}
  - set_cell: {row: "Invoices right first time", column: "Minimum", text: "97%"}
  - replace: {find: "ten (10)", with: "fifteen (15)", paragraph: "Risk in rejected"}
  - set_cell: {row: "T-03", column: "Life (shots)", text: "825,000"}
  - set_cell: {row: "T-02", column: "Value (EUR)", text: "68,200"}
  - replace: {find: "within a month", with: "within two months"}
  - set_cell: {row: "K-110", column: "Unit", text: "1.82"}
  - set_cell: {row: "K-110", column: "Annual value", text: "364,000"}
  - set_cell: {row: "K-120", column: "Unit", text: "0.41"}
  - set_cell: {row: "K-120", column: "Annual value", text: "82,000"}
  - set_cell: {row: "K-130", column: "Annual volume", text: "200,000"}
  - set_cell: {row: "K-130", column: "Annual value", text: "130,000"}
  - replace: {find: "580,000", with: "600,000"}
  - replace: {find: "571,000", with: "576,000", all: true}
  - set_cell: {row: "C-220", column: "Annual volume", text: "100,000"}
  - set_cell: {row: "C-220", column: "Unit", text: "0.75"}
  - set_cell: {row: "C-220", column: "Annual value", text: "75,000"}
  - set_cell: {row: "C-230", column: "Annual volume", text: "70,000"}
  - set_cell: {row: "C-230", column: "Unit", text: "1.10"}
  - set_cell: {row: "C-230", column: "Annual value", text: "77,000"}
  - replace: {find: "240,000", with: "260,000"}
  - replace: {find: "330,000", with: "341,000"}
  - replace: {find: "820,000", with: "860,000"}
  - replace: {find: "901,000", with: "917,000", all: true}
  - replace: {find: "2,000,000", with: "2,800,000", paragraph: "recall insurance"}
  - replace: {find: "10,000,000", with: "14,000,000"}
