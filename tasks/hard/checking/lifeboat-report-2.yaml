# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lifeboat-report-2
family: tie_out
document: builtin/planted/lifeboat-report-2.docx
request: >-
  Before the lifeboat report can go out, somebody has to tie the text to the record at the end. What
  stands there is final. Would you correct every figure, name, date, comparison or other detail in
  the text that it does not bear out?

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. Track your changes, keep each
  to the word or figure that is wrong, and leave everything else as it is. Leave the author’s
  pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "77", with: "75"}
  - replace: {find: "on eight", with: "on seven"}
  - replace: {find: "of eighteen", with: "of seventeen"}
  - replace: {find: "Long Sands", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Eleven", with: "Twelve"}
  - replace: {find: "were more", with: "were fewer"}
  - replace: {find: "6", with: "8", paragraph: "The first to need"}
  - replace: {find: "Outer Bank", with: "Carn Cove", paragraph: "The first to need"}
  - replace: {find: "four", with: "three", paragraph: "The first to need"}
  - replace: {find: "Ann Jago", with: "Gus Pengelly", paragraph: "The nearest thing to"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "The nearest thing to"}
  - replace: {find: "inshore", with: "all-weather", paragraph: "The yacht that lost"}
  - replace: {find: "four", with: "three", paragraph: "I am often asked"}
  - replace: {find: "sixteen", with: "fifteen", paragraph: "By the end of"}
  - replace: {find: "twelve", with: "eleven", paragraph: "When a squall went"}
  - replace: {find: "58", with: "60", paragraph: "When a squall went"}
  - replace: {find: "three", with: "two", paragraph: "Our visitors from Holland"}
  - replace: {find: "Carl Roe", with: "Ann Jago", paragraph: "Our visitors from Holland"}
  - replace: {find: "ninth", with: "eighth"}
  - replace: {find: "nine", with: "eight", paragraph: "Our visitors from Holland"}
  - replace: {find: "5", with: "2", paragraph: "The service to the"}
  - replace: {find: "two", with: "three", paragraph: "The service to the"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "166", with: "168"}
  - replace: {find: "and three", with: "and two"}
  - replace: {find: "three days", with: "four days"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "The climber who fell"}
  - replace: {find: "longer", with: "shorter", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The hardest piece of"}
  - replace: {find: "two", with: "three", paragraph: "The hardest piece of"}
  - replace: {find: "Sker Point", with: "Carn Cove", paragraph: "From the beginning of"}
  - replace: {find: "three", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "Ann Jago", with: "Carl Roe", paragraph: "Nobody answered more calls"}
  - replace: {find: "eight", with: "seven", paragraph: "Nobody answered more calls"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The Jagos, who are"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "on five", with: "on six"}
  - replace: {find: "seven of", with: "eight of"}
  - replace: {find: "four", with: "three", paragraph: "Our mechanic missed five"}
  - replace: {find: "seven times", with: "eight times"}
  - replace: {find: "284", with: "294"}
  - replace: {find: "in three", with: "in four"}
  - replace: {find: "north", with: "south", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "Our two probationers have"}
  - replace: {find: "had more", with: "had less"}
allowed:
  - replace: {find: "were more", with: "were less"}
  - replace: {find: "longer", with: "quicker", paragraph: "The horse was stuck"}
