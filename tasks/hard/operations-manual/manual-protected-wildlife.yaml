# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-protected-wildlife
family: by_meaning
document: builtin/operations-manual.docx
request: |
  Our ecologist has been through the site and wants a say wherever the manual restricts what we do
  for the sake of wild creatures. I don't have a list; the remarks are scattered through the plant
  sections. At the end of each such paragraph, add the sentence
  "Ask the Ecology Officer before departing from this."

  She also wants any season in those same paragraphs that is given by naming months to begin a
  month sooner. Change only the name of the first month, except that a pair such as
  "in June and July" becomes "from May to July".

  Remarks about creatures that are merely a nuisance to us, or about farming and fishing, are not
  her concern. Tracked, please.
tracking: required
edits:
  - replace: {find: "trough alive.", with: "trough alive. Ask the Ecology Officer before departing from this."}
  - replace: {find: "in April and May", with: "from March to May"}
  - replace: {find: "kept to 15 minutes.", with: "kept to 15 minutes. Ask the Ecology Officer before departing from this."}
  - replace: {find: "From March to July", with: "From February to July"}
  - replace: {find: "has flown.", with: "has flown. Ask the Ecology Officer before departing from this."}
  - replace: {find: "May to September.", with: "April to September. Ask the Ecology Officer before departing from this."}
  - replace: {find: "From February to June", with: "From January to June"}
  - replace: {find: "below 0.6 m.", with: "below 0.6 m. Ask the Ecology Officer before departing from this."}
