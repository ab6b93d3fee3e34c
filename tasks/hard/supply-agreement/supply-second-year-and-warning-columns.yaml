# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-second-year-and-warning-columns
family: merged_column
document: builtin/supply-agreement.docx
request: >-
  Two new columns for the schedules, tracked in your own name.

  In Schedule 1, put a column headed "Year 2" straight after "Unit", under the same "Price (EUR)"
  heading. For each part it shows the unit price raised by the largest amount that a review allows
  in the Supplier's pending wording, rounded to the nearest cent (halves up) and written like the
  unit prices. It stays blank in the subtotal and total rows.

  In Schedule 2, put a column headed "Warning" between "Target" and "Minimum", under the same
  "Level" heading. It shows the point halfway between the two as they now read, with a per cent sign
  and a decimal only if one is needed; for the safety stock, write "25 days". Wherever one cell
  already runs across both Target and Minimum, it should simply run across the new column too.
tracking: required
edits:
  - insert_column: {after: "Unit", cells: ["", "Year 2", "1.94", "0.44", "0.68", "", "2.21", "0.84", "1.21", "", ""]}
  - insert_column: {after: "Target", cells: ["", "Warning", "95%", "98%", "25 days", "99%", "97.5%", "", "", ""]}
