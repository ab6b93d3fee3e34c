# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lifeboat-report-1
family: tie_out
document: builtin/planted/lifeboat-report-1.docx
request: >-
  The text of the lifeboat report was drafted from early figures. Everyone concerned has since gone
  over the record at the end, and what stands there is right. Please check everything that the text
  says against it, in words as well as in figures, and correct the text wherever it disagrees.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Tracked, please,
  and with the lightest possible hand: put right the word or figure, and leave the rest of the
  sentence alone. Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "ninety-one", with: "ninety-two"}
  - replace: {find: "twenty-three", with: "twenty-two"}
  - replace: {find: "Tuesday", with: "Saturday", paragraph: "The busiest month was"}
  - replace: {find: "on eight", with: "on seven"}
  - replace: {find: "of eighteen", with: "of seventeen"}
  - replace: {find: "Gull Rock", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Eleven", with: "Twelve"}
  - replace: {find: "ten", with: "eleven", paragraph: "The first to need"}
  - replace: {find: "261", with: "271"}
  - replace: {find: "stronger", with: "lighter"}
  - replace: {find: "third", with: "second"}
  - replace: {find: "north", with: "south", paragraph: "The young man who"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The nearest thing to"}
  - replace: {find: "inshore", with: "all-weather", paragraph: "The yacht that lost"}
  - replace: {find: "four of", with: "three of", paragraph: "The yacht that lost"}
  - replace: {find: "95", with: "97"}
  - replace: {find: "sixteen", with: "fifteen", paragraph: "By the end of"}
  - replace: {find: "May", with: "June", paragraph: "When a squall went"}
  - replace: {find: "two", with: "three", paragraph: "The service to the"}
  - replace: {find: "seven", with: "six", paragraph: "The upturned hull reported"}
  - replace: {find: "further from", with: "nearer to"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "Every year somebody believes"}
  - replace: {find: "lighter", with: "stronger"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "The climber who fell"}
  - replace: {find: "three", with: "two", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The hardest piece of"}
  - replace: {find: "two", with: "three", paragraph: "The hardest piece of"}
  - replace: {find: "seventeen", with: "sixteen"}
  - replace: {find: "Sker Point", with: "Carn Cove", paragraph: "From the beginning of"}
  - replace: {find: "five", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "Ann Jago", with: "Carl Roe", paragraph: "Nobody answered more calls"}
  - replace: {find: "Six", with: "Seven"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "December", with: "January", paragraph: "The Jagos, who are"}
  - replace: {find: "on five", with: "on six"}
  - replace: {find: "seven", with: "eight", paragraph: "Our mechanic missed five"}
  - replace: {find: "Black Head", with: "Long Sands", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "two", with: "three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "Our two probationers have"}
  - replace: {find: "had more", with: "had less"}
allowed:
  - replace: {find: "stronger", with: "weaker"}
  - replace: {find: "stronger", with: "less strong"}
  - replace: {find: "further from", with: "closer to"}
  - replace: {find: "further from", with: "nearer"}
  - replace: {find: "lighter", with: "less light"}
