# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-rename-both-toolings
family: rename_lookalikes
document: builtin/supply-agreement.docx
request: >-
  People keep confusing the two kinds of tooling. From now on the moulds and gauges that the Buyer
  owns are "Buyer Equipment", and the presses and so on that the Supplier owns are "Plant". Change
  both defined terms throughout, in the definitions, headings, notes and schedules as well. While
  you are there, "Forecast" becomes "Demand Plan" (plural "Demand Plans"), again wherever it is used
  as the defined term, headings included. Leave the definitions in their present order, and leave
  the comments alone. Tracked, under your own name.
tracking: required
edits:
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "“Forecast” means the estimate that"}
  - replace: {find: "Supplier Tooling", with: "Plant", paragraph: "“Supplier Tooling” means the presses,"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "“Tooling” means the moulds and"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "Forecasts and Orders"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "By the fifth Business Day"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "The Supplier shall acknowledge each"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "In each Contract Year the"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "Either of them may propose"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "The Supplier shall hold a"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "Care of the Tooling"}
  - replace: {find: "The Tooling", with: "The Buyer Equipment"}
  - replace: {find: "Supplier Tooling", with: "Plant", paragraph: "The Tooling belongs to the"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "use the Tooling only to"}
  - replace: {find: "the Tooling", with: "the Buyer Equipment", paragraph: "maintain the Tooling and the"}
  - replace: {find: "Supplier Tooling", with: "Plant", paragraph: "maintain the Tooling and the"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "The Supplier shall hand over"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "insurance of the Tooling for"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "Each party shall keep secret"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "The Buyer owns all rights"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "The Supplier shall not sell"}
  - replace: {find: "Supplier Tooling", with: "Plant", paragraph: "A shortage of resin, or"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "When this Agreement ends, the"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "The Buyer and the Supplier"}
  - replace: {find: "Forecast", with: "Demand Plan", paragraph: "A notice must be in"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "Schedule 3: Tooling"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: "Drawings of the Tooling are"}
  - replace: {find: "Tooling", with: "Buyer Equipment", paragraph: " Clause 7.2 of the"}
