# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-joint-parties-single-unit
family: by_meaning
document: builtin/commercial-lease.docx
request: |
  The deal has changed shape: two sister companies will take the lease together, and the estate has
  passed to two trustee companies. I will put in the new names and addresses once I have them.
  Meanwhile, could you track these through the whole lease, tables, Schedules and notes included?

  The defined terms "Tenant" and "Landlord" become "Tenants" and "Landlords" (possessives "Tenants’"
  and "Landlords’"), starting where they are defined. The Superior Landlord is still one company,
  and tenants in general are not our Tenants. The client also dislikes "Premises" and wants "Unit",
  which of course is singular.

  Every verb and pronoun that goes with one of those three terms has to agree with it afterwards,
  wherever it stands, even in a later sentence. Each side still counts as one "party", so wording
  about a party or the parties stays, and other nouns keep their number (one registered office, one
  group, one share). Change nothing else.
tracking: required
edits:
  - replace: {find: "Landlord", with: "Landlords", paragraph: "Corvane Estates Limited, whose"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "Pellowby Cycle Works Limited,"}
  - replace: {find: "Premises", with: "Unit", paragraph: "Premises", all: true}
  - replace: {find: "Landlord’s", with: "Landlords’", paragraph: "“Estate” means the Landlord’s"}
  - replace: {find: "Tenant’s", with: "Tenants’"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "“Superior Lease” means the"}
  - replace: {find: "holds", with: "hold"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "A promise by the"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "A promise by the"}
  - replace: {find: "includes whoever", with: "include whoever"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord lets the"}
  - replace: {find: "lets", with: "let", paragraph: "The Landlord lets the"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Landlord lets the"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord may enter"}
  - replace: {find: "them", with: "it", paragraph: "The Landlord may enter"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "So long as the"}
  - replace: {find: "pays", with: "pay", paragraph: "So long as the"}
  - replace: {find: "keeps", with: "keep"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "So long as the"}
  - replace: {find: "let it", with: "let them"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall pay the Rent"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord shall hold"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Landlord shall hold"}
  - replace: {find: "has", with: "have", paragraph: "The Landlord shall hold"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall pay the business"}
  - replace: {find: "they are", with: "it is", paragraph: "they are vacant and"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "the Tenant has complied with clause 7;"}
  - replace: {find: "has", with: "have", paragraph: "the Tenant has complied with clause 7;"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "Until the new Rent"}
  - replace: {find: "It", with: "They", paragraph: "Until the new Rent"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord shall keep"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall pay the estimated"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "Within four months after"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "Within four months after"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord shall insure"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall repay"}
  - replace: {find: "they are", with: "it is", paragraph: "If an Insured Risk", all: true}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall keep"}
  - replace: {find: "them", with: "it", paragraph: "The Tenant shall keep"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall redecorate"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "If the Tenant does"}
  - replace: {find: "does", with: "do", paragraph: "If the Tenant does"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "If the Tenant does"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant may put"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall not alter", all: true}
  - replace: {find: "acknowledges", with: "acknowledge"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Tenant shall not alter"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant may install"}
  - replace: {find: "Landlord’s", with: "Landlords’", paragraph: "The Tenant may install"}
  - replace: {find: "Landlord drawings", with: "Landlords drawings"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "Before the Term ends"}
  - replace: {find: "what it", with: "what they"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "Before the Term ends"}
  - replace: {find: "asks it", with: "ask them"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall use"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall not cause"}
  - replace: {find: "It", with: "They", paragraph: "The Tenant shall not cause"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant shall observe"}
  - replace: {find: "its", with: "their", paragraph: "The Tenant shall observe"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant may assign"}
  - replace: {find: "Landlord’s", with: "Landlords’", paragraph: "The Tenant may assign"}
  - replace: {find: "Landlord may", with: "Landlords may", paragraph: "The Tenant may assign"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "that the Tenant guarantees"}
  - replace: {find: "guarantees", with: "guarantee"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant may underlet"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant may share"}
  - replace: {find: "its", with: "their", paragraph: "The Tenant may share"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant may end"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The notice has effect"}
  - replace: {find: "has paid", with: "have paid"}
  - replace: {find: "and has", with: "and have"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord shall refund"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord may re-enter"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "the Tenant is in"}
  - replace: {find: "is", with: "are", paragraph: "the Tenant is in"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "the Tenant enters administration"}
  - replace: {find: "enters", with: "enter"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "When the Term ends,"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "The Landlord may sell"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Landlord may sell"}
  - replace: {find: "its", with: "their", paragraph: "The Landlord may sell"}
  - replace: {find: "Landlord’s", with: "Landlords’", paragraph: "A notice must be"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "Each party bears its"}
  - replace: {find: "Landlord’s", with: "Landlords’", paragraph: "Each party bears its"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "Tenant pays (£)"}
  - replace: {find: "pays", with: "pay", paragraph: "Tenant pays (£)"}
  - replace: {find: "Landlord", with: "Landlords", paragraph: "These rules apply under"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The Tenant will be"}
  - replace: {find: "Tenant", with: "Tenants", paragraph: "The policy has an"}
  - replace: {find: "bears", with: "bear", paragraph: "The policy has an"}
