# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-rename-platform
family: rename_lookalikes
document: builtin/tender-response.docx
request: |
  Trade mark trouble: from this bid on, our software platform is called Tideway. Please change its
  name everywhere that the document means our product, small print included. Plenty of other
  things round here share the old name and must keep it. Put it in as suggestions so that Legal
  can check each one, and leave the existing suggestions and comments be.
tracking: required
edits:
  - replace: {find: "our Beacon platform", with: "our Tideway platform"}
  - replace: {find: "Beacon shares", with: "Tideway shares"}
  - replace: {find: "leaves Beacon", with: "leaves Tideway"}
  - replace: {find: "on Beacon since", with: "on Tideway since"}
  - replace: {find: "scheduling in Beacon", with: "scheduling in Tideway"}
  - replace: {find: "touch with Beacon", with: "touch with Tideway"}
  - replace: {find: "Beacon records", with: "Tideway records"}
  - replace: {find: "or with Beacon", with: "or with Tideway"}
  - replace: {find: "sign in to Beacon", with: "sign in to Tideway"}
  - replace: {find: "seen by Beacon", with: "seen by Tideway"}
  - replace: {find: "hours on Beacon", with: "hours on Tideway"}
  - replace: {find: "off Beacon", with: "off Tideway"}
  - replace: {find: "Beacon licence", with: "Tideway licence"}
  - replace: {find: "Beacon is a trade", with: "Tideway is a trade"}
