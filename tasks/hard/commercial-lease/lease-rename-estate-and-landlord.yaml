# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-rename-estate-and-landlord
family: rename_lookalikes
document: builtin/commercial-lease.docx
request: >-
  The Landlord's group uses different defined terms, and we have agreed to adopt them. "Landlord"
  becomes "Owner", "Estate" becomes "Yard", "Estate Regulations" becomes "Site Rules" and "Rent Day"
  becomes "Quarter Day". Please change them wherever this lease uses them as its own defined terms,
  including headings, tables and notes. The holder of the superior title keeps its name, as do
  companies and places, and ordinary words stay as they are. Don't re-sort the definitions. Track
  the changes.
tracking: required
edits:
  - replace: {find: "Landlord", with: "Owner", paragraph: "Corvane Estates Limited, whose registered"}
  - replace: {find: "Estate", with: "Yard", paragraph: "“Common Parts” means the roads,"}
  - replace: {find: "Estate", with: "Yard", paragraph: "“Estate” means the Landlord’s land"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "“Estate” means the Landlord’s land"}
  - replace: {find: "Estate Regulations", with: "Site Rules", paragraph: "“Estate Regulations” means the rules"}
  - replace: {find: "Rent Day", with: "Quarter Day", paragraph: "“Rent Day” means 1 January,"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "“Superior Lease” means the lease"}
  - replace: {find: "Estate", with: "Yard", paragraph: "“Superior Lease” means the lease"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "A promise by the Tenant"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord lets the Premises"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord may enter the"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "So long as the Tenant"}
  - replace: {find: "Rent Day", with: "Quarter Day", paragraph: "The Tenant shall pay the"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord shall hold the"}
  - replace: {find: "Rent Day", with: "Quarter Day", paragraph: "Until the new Rent is"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord shall keep the"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "Within four months after each"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord shall insure the"}
  - replace: {find: "Estate", with: "Yard", paragraph: "The Landlord shall insure the"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "If the Tenant does not"}
  - replace: {find: "Estate", with: "Yard", paragraph: "The Tenant may put up"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Tenant shall not alter"}
  - replace: {find: "without the Landlord", with: "without the Owner"}
  - replace: {find: "give the Landlord", with: "give the Owner"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "Before the Term ends the"}
  - replace: {find: "Estate Regulations", with: "Site Rules", paragraph: "The Tenant shall observe the"}
  - replace: {find: "the Landlord", with: "the Owner", paragraph: "The Tenant may assign the"}
  - replace: {find: "The Landlord", with: "The Owner", paragraph: "The Tenant may assign the"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord shall refund within"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord may re-enter the"}
  - replace: {find: "Rent Day", with: "Quarter Day", paragraph: "any Rent is unpaid twenty-one"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "The Landlord may sell anything"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "A notice must be in"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "Each party bears its own"}
  - set_cell: {row: "Tenant pays (£)", column: "Estate cost (£)", text: "Yard cost (£)"}
  - replace: {find: "Estate Regulations", with: "Site Rules", paragraph: "Schedule 3: Estate Regulations"}
  - replace: {find: "Landlord", with: "Owner", paragraph: "These rules apply under clause"}
