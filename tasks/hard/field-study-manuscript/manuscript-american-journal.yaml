# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-american-journal
family: house_style
document: builtin/field-study-manuscript.docx
request: |
  We are transferring the paper to an American journal, and its editor has sent the list below.
  Please track it through the title, abstract, headings, text, captions, tables and notes, pending
  insertions included. Leave the citations, reference list and equations alone, keep everyone's
  changes pending, and do not act on the comments.

  1. American spelling, as Merriam-Webster gives it first ("burned", not "burnt"). Do not join or
     split words. The only change of vocabulary under this head is "fall" for the season.
  2. "Blocked" becomes "rewetted" where it describes plots or names their treatment, and "dammed"
     where it is said of ditches or of whole sites. "Blocking" stays.
  3. "Control" becomes "drained" where it describes plots or names their treatment. In any other
     sense it stays, as it does in the advice to keep ditches open "as a control".
  4. The noun "catch" becomes "sample" ("catches", "samples"). The verb stays in all its forms.
  5. Numbers from two upwards are in figures when the thing counted or measured follows ("3
     transects", "5 of 9 plans"). They stay in words at the start of a sentence, in hyphenated
     compounds, and when no noun follows ("one in ten", "the two"). "One" and "tens" always stay.
  6. "Since" is for time only: otherwise "because". "Further" becomes "farther" for physical
     distance only.
  7. A list of three or more things or actions within a sentence has a comma before its final "and".
  8. Where one subject has just two verbs, joined by "and" with no new subject, there is no comma
     before the "and".
tracking: required
edits:
  - replace: {find: "blocked and", with: "rewetted and"}
  - replace: {find: "control", with: "drained", paragraph: "Drainage ditches have been", all: true}
  - replace: {find: "four", with: "4", paragraph: "Drainage ditches have been"}
  - replace: {find: "six", with: "6", paragraph: "Drainage ditches have been"}
  - replace: {find: "catch", with: "sample", paragraph: "Drainage ditches have been"}
  - replace: {find: "blocked plots", with: "rewetted plots", paragraph: "Drainage ditches have been"}
  - replace: {find: "beside blocked", with: "beside dammed", paragraph: "Drainage ditches have been"}
  - replace: {find: "ditches,", with: "ditches"}
  - replace: {find: "shrank", with: "shrank,"}
  - replace: {find: "three", with: "3", paragraph: "Ground beetles suit a"}
  - replace: {find: "blocked", with: "rewetted", paragraph: "The summer water table is"}
  - replace: {find: "control", with: "drained", paragraph: "The summer water table is"}
  - replace: {find: "blocked", with: "rewetted", paragraph: "Diversity is greater in"}
  - replace: {find: "catch", with: "sample", paragraph: "Wetland specialists form a"}
  - replace: {find: "four", with: "4", paragraph: "Harrowmere Moss is a"}
  - replace: {find: "blocked", with: "dammed", paragraph: "Harrowmere Moss is a"}
  - replace: {find: "burnt", with: "burned"}
  - replace: {find: "four", with: "4", paragraph: "Table 1. The four"}
  - replace: {find: "control", with: "drained", paragraph: "Table 1. The four"}
  - replace: {find: "blocked", with: "dammed", paragraph: "Year blocked"}
  - replace: {find: "ten", with: "10", paragraph: "Peat depth is the"}
  - replace: {find: "metre", with: "meter", paragraph: "The vegetation is much"}
  - replace: {find: "five", with: "5", paragraph: "Each plot held a"}
  - replace: {find: "two", with: "2", paragraph: "Each plot held a"}
  - replace: {find: "autumn", with: "fall", paragraph: "Each plot held a"}
  - replace: {find: "analysed", with: "analyzed"}
  - replace: {find: "six", with: "6", paragraph: "Adults were identified to"}
  - replace: {find: "site,", with: "site"}
  - replace: {find: "centre", with: "center"}
  - replace: {find: "two", with: "2", paragraph: "We sank a perforated"}
  - replace: {find: "catch", with: "sample", paragraph: "We described the assemblage"}
  - replace: {find: "catches", with: "samples"}
  - replace: {find: "five", with: "5", paragraph: "The index in Equation"}
  - replace: {find: "modelled", with: "modeled"}
  - replace: {find: ", and", with: " and", paragraph: "Here  comes from Equation"}
  - replace: {find: "control", with: "drained", paragraph: "Blocked plots were wetter"}
  - replace: {find: "blocked", with: "rewetted", paragraph: "Figure 2. Water table"}
  - replace: {find: "control", with: "drained", paragraph: "Figure 2. Water table"}
  - replace: {find: "catch", with: "sample", paragraph: "The catch"}
  - replace: {find: "blocked", with: "rewetted", paragraph: "The traps caught 2,018"}
  - replace: {find: "control", with: "drained", paragraph: "The traps caught 2,018"}
  - replace: {find: "autumn", with: "fall", paragraph: "The traps caught 2,018"}
  - replace: {find: "two", with: "2", paragraph: "Table 2. Beetles caught,"}
  - replace: {find: "Blocked", with: "Rewetted", paragraph: "Blocked", all: true}
  - replace: {find: "Control", with: "Drained"}
  - replace: {find: "Autumn", with: "Fall", paragraph: "Autumn", all: true}
  - replace: {find: "catch", with: "sample", paragraph: "Specialists made up 59%"}
  - replace: {find: "in blocked", with: "in rewetted", paragraph: "Specialists made up 59%"}
  - replace: {find: "control", with: "drained", paragraph: "Specialists made up 59%"}
  - replace: {find: "beside blocked", with: "beside dammed", paragraph: "Specialists made up 59%"}
  - replace: {find: "centimetre", with: "centimeter"}
  - replace: {find: "blocked", with: "rewetted", paragraph: "The estimates are given"}
  - replace: {find: "two", with: "2", paragraph: "Table 3. Estimates from"}
  - replace: {find: "three", with: "3", paragraph: "The first three rows"}
  - replace: {find: "seven", with: "7"}
  - replace: {find: "catch", with: "sample", paragraph: "Within seven years of"}
  - replace: {find: "metres", with: "meters"}
  - replace: {find: "control", with: "drained", paragraph: "Where the colonists came"}
  - replace: {find: "further", with: "farther", paragraph: "Pitfall traps measure activity"}
  - replace: {find: "Catches", with: "Samples"}
  - replace: {find: "since", with: "because", paragraph: "Leave wet ditch bottoms"}
  - replace: {find: "flies", with: "flies,", paragraph: "Damming ditches raises the"}
  - replace: {find: "helpers", with: "helpers,"}
  - replace: {find: "Acknowledgements", with: "Acknowledgments"}
  - replace: {find: "autumn,", with: "fall"}
  - replace: {find: "two", with: "2", paragraph: "Traps at Corrie Flow"}
  - replace: {find: "two", with: "2", paragraph: "One tube at Long"}
  - replace: {find: "metre", with: "meter", paragraph: "Payments were £4.20 per"}
  - replace: {find: "blocked", with: "dammed", paragraph: "Payments were £4.20 per"}
  - replace: {find: "five", with: "5", paragraph: "We found the claim,"}
  - replace: {find: "nine", with: "9"}
  - replace: {find: "analyse", with: "analyze", paragraph: "A further 11 species,"}
  - replace: {find: "catch", with: "sample", paragraph: "Rarefying to the smallest"}
allowed:
  - replace: {find: "glycol", with: "glycol,"}
