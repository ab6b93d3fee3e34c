# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: league-review-1
family: tie_out
document: builtin/planted/league-review-1.docx
request: >-
  Before the football review can go out, somebody has to tie the text to the results and records at
  the back. What stands there is final. Please check everything that the text says against it, in
  words as well as in figures, and correct the text wherever it disagrees.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Keep the form and the precision of each number, and use the
  document’s own word for a thing. Everything should be tracked. Do not rewrite; the faulty word or
  figure is all that should change. Leave the author’s pending changes and the editor’s comments for
  me.
tracking: required
edits:
  - replace: {find: "more", with: "fewer", paragraph: "We got through all"}
  - replace: {find: "thirty-nine", with: "forty"}
  - replace: {find: "to Denholme", with: "to Eastgate"}
  - replace: {find: "Brayford", with: "Eastgate", paragraph: "The title went to"}
  - replace: {find: "twenty-one", with: "twenty"}
  - replace: {find: "were three", with: "were four"}
  - replace: {find: "52", with: "50", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Denholme", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "Glassworks", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "seven", with: "six", paragraph: "The cathedral city’s side"}
  - replace: {find: "four", with: "five", paragraph: "The cathedral city’s side"}
  - replace: {find: "five", with: "four", paragraph: "The cathedral city’s side"}
  - replace: {find: "less", with: "more", paragraph: "They were less dangerous"}
  - replace: {find: "January", with: "February", paragraph: "They were less dangerous"}
  - replace: {find: "five", with: "six", paragraph: "They were less dangerous"}
  - replace: {find: "at home", with: "away", paragraph: "They were less dangerous"}
  - replace: {find: "six of", with: "five of"}
  - replace: {find: "Brayford", with: "Glassworks", paragraph: "There has been no"}
  - replace: {find: "April", with: "March", paragraph: "The Welfare Ground held"}
  - replace: {find: "emptier", with: "fuller"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The Welfare Ground held"}
  - replace: {find: "eight", with: "nine", paragraph: "The mill town has"}
  - replace: {find: "from three", with: "from two"}
  - replace: {find: "lost", with: "won", paragraph: "Their best position at"}
  - replace: {find: "September", with: "October", paragraph: "The crossing to play"}
  - replace: {find: "five", with: "four", paragraph: "The crossing to play"}
  - replace: {find: "eleven", with: "ten", paragraph: "The ferrymen had to"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "was four", with: "was three", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "five", with: "four", paragraph: "They failed to score"}
  - replace: {find: "third", with: "second", paragraph: "The hill farmers cannot"}
  - replace: {find: "eight", with: "seven", paragraph: "They ended with more"}
  - replace: {find: "seven points", with: "eight points", paragraph: "The hospital side never"}
  - replace: {find: "seven", with: "six", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "four", paragraph: "Their home matches contained"}
  - replace: {find: "Colliers", with: "Aldwick", paragraph: "We were watched by"}
  - replace: {find: "four", with: "three", paragraph: "Our five referees each"}
  - replace: {find: "twenty-four", with: "twenty-five"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "The annual meeting will"}
allowed:
  - replace: {find: "more", with: "less", paragraph: "We got through all"}
  - replace: {find: "at home", with: "away from home", paragraph: "They were less dangerous"}
  - replace: {find: "emptier", with: "busier"}
  - replace: {find: "emptier", with: "less empty"}
