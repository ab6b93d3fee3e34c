# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-present-tense
family: by_meaning
document: builtin/field-study-manuscript.docx
request: |
  The section that has taken our paper reports work in the present tense ("we count", "samples are
  dried"). Could you convert it, tracked? That means the abstract, text, captions, table notes,
  footnotes and endnotes, including words in pending insertions. Leave everyone's changes pending,
  and do not act on the comments.

  Every verb in the simple past, active or passive, that tells what was done, what happened or what
  was found in this study goes into the simple present. That includes how the plots and traps were
  set up, mishaps in the field, and our own look at restoration plans.

  The past stays for what came before the study or lies outside it: the draining of the bogs and its
  effects, when and how the ditches were blocked and paid for, which ones the contractors chose or
  avoided (the whole sentence about assignment to treatments), what animals lived, survived or
  spread there earlier, where the colonists came from, and the earlier presentation of the paper.
  Perfect tenses (has, have or had with a participle) stay everywhere, and so do participles. Leave
  the author contributions, acknowledgements and references altogether. Only the verbs change,
  however odd a date then sounds.
tracking: required
edits:
  - replace: {find: "compared", with: "compare"}
  - replace: {find: "caught", with: "catch", paragraph: "Drainage ditches have been"}
  - replace: {find: "made", with: "make", paragraph: "Drainage ditches have been"}
  - replace: {find: "stood", with: "stands", paragraph: "Drainage ditches have been"}
  - replace: {find: "tested", with: "test"}
  - replace: {find: "worked", with: "work"}
  - replace: {find: "were", with: "are", paragraph: "Table 1. The four"}
  - replace: {find: "was", with: "is", paragraph: "Peat depth is the"}
  - replace: {find: "held", with: "holds", paragraph: "Each plot held a"}
  - replace: {find: "was", with: "is", paragraph: "Each plot held a"}
  - replace: {find: "were", with: "are", paragraph: "Each plot held a"}
  - replace: {find: "were", with: "are", paragraph: "Adults were identified to", all: true}
  - replace: {find: "checked", with: "checks"}
  - replace: {find: "analysed", with: "analyse"}
  - replace: {find: "classed", with: "class"}
  - replace: {find: "sank", with: "sink"}
  - replace: {find: "was", with: "is", paragraph: "We sank a perforated"}
  - replace: {find: "were", with: "are", paragraph: "Readings taken within a"}
  - replace: {find: "described", with: "describe", paragraph: "We described the assemblage"}
  - replace: {find: "pooled", with: "pool"}
  - replace: {find: "modelled", with: "model"}
  - replace: {find: "had", with: "has", paragraph: "Here  comes from Equation"}
  - replace: {find: "inspected", with: "inspect"}
  - replace: {find: "found", with: "find", paragraph: "Here  comes from Equation"}
  - replace: {find: "were", with: "are", paragraph: "Here  comes from Equation"}
  - replace: {find: "were", with: "are", paragraph: "Blocked plots were wetter"}
  - replace: {find: "lay", with: "lies"}
  - replace: {find: "was", with: "is", paragraph: "Blocked plots were wetter"}
  - replace: {find: "caught", with: "catch", paragraph: "The traps caught 2,018"}
  - replace: {find: "accounted", with: "account"}
  - replace: {find: "was", with: "is", paragraph: "The traps caught 2,018", all: true}
  - replace: {find: "yielded", with: "yields"}
  - replace: {find: "were", with: "are", paragraph: "Table 2. Beetles caught,"}
  - replace: {find: "made", with: "make", paragraph: "Specialists made up 59%"}
  - replace: {find: "was", with: "is", paragraph: "Specialists made up 59%"}
  - replace: {find: "were", with: "are", paragraph: "Specialists made up 59%"}
  - replace: {find: "showed", with: "shows"}
  - replace: {find: "fell", with: "falls"}
  - replace: {find: "deepened", with: "deepens"}
  - replace: {find: "was", with: "is", paragraph: "The share of specialists"}
  - replace: {find: "had", with: "has", paragraph: "The share of specialists"}
  - replace: {find: "was", with: "is", paragraph: "The estimates are given", all: true}
  - replace: {find: "sampled", with: "sample"}
  - replace: {find: "flooded", with: "flood"}
  - replace: {find: "were", with: "are", paragraph: "Traps at Corrie Flow"}
  - replace: {find: "was", with: "is", paragraph: "One tube at Long"}
  - replace: {find: "found", with: "find", paragraph: "We found the claim,"}
  - replace: {find: "were", with: "are", paragraph: "A further 11 species,"}
  - replace: {find: "came", with: "come", paragraph: "A further 11 species,"}
  - replace: {find: "gave", with: "gives"}
  - replace: {find: "changed", with: "changes"}
