# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: grant-officers-check
family: form_filling
document: builtin/grant-application.docx
request: |
  This one reached the Foundation on 18 January 2027, half finished. Before it goes on, please make
  our usual adjustments directly on the form, untracked:

  - We don't fund publicity, so remove that line.
  - We cap room hire at 2,500 a year.
  - The Town Council tells us its grant is only under discussion: its status becomes "Applied for".
    The Traders' Guild, though, has sent a written offer of 8,000, so that is "Confirmed" at that
    amount.

  Recalculate both tables and the answers that come from them (total cost, amount asked for, size of
  grant), wherever they appear. Then complete "For the Foundation’s use" on the adjusted figures, by
  the rules printed under it, giving the last permitted day as the decision date. Also copy the
  applicant's correct legal name and reference from their notes into the form. Don't touch their
  other answers or their enclosures.
tracking: forbidden
edits:
  - delete_row: {row: "Publicity"}
  - set_cell: {row: "Room hire", column: "Year 2", text: "2,500"}
  - replace: {find: "5,400", with: "4,900"}
  - replace: {find: "6,700", with: "6,200"}
  - set_cell: {row: "Running costs subtotal", column: "Year 2", text: "4,200"}
  - replace: {find: "11,700", with: "10,400"}
  - replace: {find: "17,550", with: "17,050"}
  - replace: {find: "15,950", with: "15,150"}
  - set_cell: {row: "Total project cost", column: "Total", text: "32,200"}
  - set_cell: {row: "Alderwick Town Council", column: "Status", text: "Applied for"}
  - set_cell: {row: "Tannery Traders’ Guild", column: "Status", text: "Confirmed"}
  - set_cell: {row: "Tannery Traders’ Guild", column: "Amount", text: "8,000"}
  - replace: {find: "6,400", with: "10,400"}
  - fill_control: {control: "Total cost", text: "£32,200"}
  - fill_control: {control: "Amount requested", text: "£21,800"}
  - fill_control: {control: "Grant size", text: "Medium (£10,001 to £25,000)"}
  - fill_control: {control: "Received on", text: "18 January 2027"}
  - fill_control: {control: "Route", text: "Grants panel"}
  - fill_control: {control: "Decision due", text: "15 February 2027"}
  - fill_control: {control: "Match share", text: "32%"}
  - fill_control: {control: "Organisation", text: "Brook Lane Tool Library and Workshop"}
  - fill_control: {control: "Reference", text: "NF-27-0138"}
