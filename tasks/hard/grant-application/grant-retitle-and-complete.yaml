# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: grant-retitle-and-complete
family: form_filling
document: builtin/grant-application.docx
request: |
  The trustees want to see exactly what gets entered, so keep Track Changes on for this.

  The project is now called "Fix It Together". Change that everywhere the form shows it. Then
  complete sections 1 and 2 from the file notes, putting right any earlier answers that the notes
  contradict; where one of those answers is repeated in the page header or the declaration, it must
  agree there too. The summary goes in without quotation marks and the Need answer stays. Don't
  start on the other questions in sections 3 to 5.
tracking: required
edits:
  - fill_control: {control: "Project title", text: "Fix It Together"}
  - fill_control: {control: "Organisation", text: "Brook Lane Tool Library and Workshop"}
  - fill_control: {control: "Reference", text: "NF-27-0138"}
  - fill_control: {control: "Legal form", text: "Charitable incorporated organisation"}
  - fill_control: {control: "Registration number", text: "EX-40417"}
  - fill_control: {control: "Registered on", text: "17 June 2022"}
  - fill_control: {control: "Contact role", text: "Treasurer"}
  - fill_control: {control: "Contact email", text: "treasurer@example.org"}
  - fill_control: {control: "Income band", text: "£25,000 to £49,999"}
  - fill_control: {control: "Trustees", text: "6"}
  - fill_control: {control: "Funded before", checked: true}
  - fill_control: {control: "Not funded before", checked: false}
  - fill_control: {control: "Last grant", text: "£4,750"}
  - fill_control: {control: "Last grant ended", text: "31 August 2025"}
  - fill_control: {control: "Start date", text: "1 June 2027"}
  - fill_control: {control: "End date", text: "31 May 2029"}
  - fill_control: {control: "Ward", text: "Tannery"}
  - fill_control:
      control: "Summary"
      text: "Friendly workshops where neighbours learn to repair household goods and borrow the tools to finish the job at home."
  - fill_control: {control: "Young people", checked: true}
  - fill_control: {control: "Older people", checked: false}
  - fill_control: {control: "Carers", checked: true}
  - fill_control: {control: "Sessions first", text: "40"}
  - fill_control: {control: "Sessions second", text: "50"}
  - fill_control: {control: "Sessions both", text: "90"}
  - fill_control: {control: "Places first", text: "400"}
  - fill_control: {control: "Places second", text: "500"}
  - fill_control: {control: "Places both", text: "900"}
