# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: grant-complete-after-phone-call
family: form_filling
document: builtin/grant-application.docx
request: |
  Please complete the form from the file notes at the back, correcting old answers where needed,
  ready to send and with nothing tracked. I've just come off the phone with the Chair, and this
  overrides the notes (don't add it to them):

  - We'll start three months later than the notes last said.
  - The youth sessions will be for ages 18 to 24 only, and no session will admit anyone younger.
  - There will be separate sessions for jobseekers after all.
  - The Dye Works is getting four more bench places in time for the second year, and the school can
    match that. We'll have to knock through a wall for it.
  - The Traders' Guild has written to offer the full amount that we applied for. Show it as
    "Confirmed", and follow that through.
  - Another trustee joined yesterday.

  The trustees' approval still stands, with its date, and costs are unchanged. The summary goes in
  without quotation marks. Leave the Need answer and the Foundation's section.
tracking: forbidden
edits:
  - fill_control: {control: "Organisation", text: "Brook Lane Tool Library and Workshop"}
  - fill_control: {control: "Reference", text: "NF-27-0138"}
  - fill_control: {control: "Legal form", text: "Charitable incorporated organisation"}
  - fill_control: {control: "Registration number", text: "EX-40417"}
  - fill_control: {control: "Registered on", text: "17 June 2022"}
  - fill_control: {control: "Contact role", text: "Treasurer"}
  - fill_control: {control: "Contact email", text: "treasurer@example.org"}
  - fill_control: {control: "Income band", text: "£25,000 to £49,999"}
  - fill_control: {control: "Trustees", text: "7"}
  - fill_control: {control: "Funded before", checked: true}
  - fill_control: {control: "Not funded before", checked: false}
  - fill_control: {control: "Last grant", text: "£4,750"}
  - fill_control: {control: "Last grant ended", text: "31 August 2025"}
  - fill_control: {control: "Start date", text: "1 September 2027"}
  - fill_control: {control: "End date", text: "31 August 2029"}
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
  - fill_control: {control: "Places second", text: "700"}
  - fill_control: {control: "Places both", text: "1100"}
  - fill_control: {control: "Governing document", checked: false}
  - fill_control: {control: "Accounts", checked: true}
  - fill_control: {control: "Signatory", text: "Treasurer"}
  - fill_control: {control: "Approved on", text: "14 December 2026"}
  - fill_control: {control: "Jobseekers", checked: true}
  - fill_control: {control: "Consent", checked: true}
  - fill_control: {control: "Amount requested", text: "£24,100"}
  - fill_control: {control: "Grant size", text: "Medium (£10,001 to £25,000)"}
  - fill_control: {control: "Forecast", checked: false}
  - replace: {find: "Applied for", with: "Confirmed"}
  - replace: {find: "6,400", with: "9,400"}
