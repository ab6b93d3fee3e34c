# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: museums-review-3
family: last_read
document: builtin/planted/museums-review-3.docx
request: >-
  We have had a complaint that the museums’ review cannot be squared with the tables at the end. I
  have been through that part myself, and it is right as it now stands. Would you correct every
  figure, name, date, comparison or other detail in the text that it does not bear out? While you
  are there, read it for slips. Correct any wrong, missing or repeated word, misplaced apostrophe or
  misspelt name. Style and optional punctuation are not to be touched.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Give each number in the form and to the precision that it has now,
  and keep to the author’s own terms. Tracked, please, and with the lightest possible hand: put
  right the word or figure, and leave the rest of the sentence alone. Other people’s changes stay
  pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "forty-three", with: "forty-four"}
  - replace: {find: "634,000", with: "624,000"}
  - replace: {find: "are to", with: "are too", paragraph: "Trustees are often asked"}
  - replace: {find: "Corn Mill", with: "Lifeboat House", paragraph: "Trustees are often asked"}
  - replace: {find: "5.2", with: "4.9"}
  - replace: {find: "fell", with: "rose", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "seem", with: "seems", paragraph: "Three of our museums"}
  - replace: {find: "merrily", with: "merely"}
  - replace: {find: "Wool Hall", with: "Print Gallery", paragraph: "Children made 27% of"}
  - replace: {find: "Two", with: "Three"}
  - replace: {find: "8,900", with: "8,700", paragraph: "The Keep had a"}
  - replace: {find: "42", with: "39", paragraph: "The Keep had a"}
  - replace: {find: "more", with: "less", paragraph: "Each visit brought in"}
  - replace: {find: "286,000", with: "277,000"}
  - replace: {find: "rose", with: "fell"}
  - replace: {find: "less", with: "more", paragraph: "Those who answered the"}
  - replace: {find: "deficit", with: "surplus", paragraph: "Those who answered the"}
  - replace: {find: "gave a", with: "gave an"}
  - replace: {find: "67,600", with: "66,700"}
  - replace: {find: "78", with: "75"}
  - replace: {find: "2.1", with: "1.8", paragraph: "Having no ticket income,"}
  - replace: {find: "by 7", with: "by 9"}
  - replace: {find: "2,000", with: "1,700", paragraph: "Our smallest building but"}
  - replace: {find: "4.80", with: "5.00"}
  - replace: {find: "twenty", with: "twenty-one"}
  - replace: {find: "or", with: "of", paragraph: "No visit costs us"}
  - replace: {find: "fewer", with: "more", paragraph: "It was a difficult"}
  - replace: {find: "19", with: "17", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "43", with: "41", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "deficit", with: "surplus", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "5.1", with: "5.3"}
  - replace: {find: "11,800", with: "11,500"}
  - replace: {find: "forty-five", with: "forty-four"}
  - replace: {find: "more", with: "less", paragraph: "Pupils do not carry"}
  - replace: {find: "quiet", with: "quite"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "31", with: "29", paragraph: "None of this could"}
  - replace: {find: "35", with: "32", paragraph: "None of this could"}
  - replace: {find: "less", with: "more", paragraph: "None of this could"}
  - replace: {find: "more", with: "fewer", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "deficit", paragraph: "The Hall is the"}
  - replace: {find: "second", with: "third", paragraph: "There are things to"}
  - replace: {find: "566,000", with: "556,000"}
  - replace: {find: "ten", with: "nine", paragraph: "We staged six temporary"}
  - replace: {find: "Four", with: "Three"}
  - replace: {find: "2.9", with: "3.1"}
  - replace: {find: "wit", with: "with", paragraph: "The best attended was"}
  - replace: {find: "fifty-three", with: "fifty-four"}
  - replace: {find: "more", with: "fewer", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.68", with: "5.59"}
  - replace: {find: "45", with: "47", paragraph: "The museums had an"}
  - replace: {find: "troubled", with: "troubles"}
  - replace: {find: "four", with: "three", paragraph: "Seven museums covered their"}
  - replace: {find: "Tram Depot and", with: "Castle Keep and"}
  - replace: {find: "Corn Mill", with: "Wool Hall", paragraph: "Seven museums covered their"}
  - replace: {find: "71,000", with: "68,000", paragraph: "Seven museums covered their"}
  - replace: {find: "60", with: "62", paragraph: "Wages are 60% of"}
  - replace: {find: "Roman Baths", with: "Tram Depot", paragraph: "Wages are 60% of"}
  - replace: {find: "2.85", with: "2.95"}
  - replace: {find: "price", with: "price of", paragraph: "The average visit costs"}
  - replace: {find: "Three", with: "Four", paragraph: "We look after 171,000"}
  - replace: {find: "where", with: "were", paragraph: "We look after 171,000"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "3.4", with: "3.6", paragraph: "Our use of energy"}
  - replace: {find: "broken", with: "kept", paragraph: "Our use of energy"}
  - replace: {find: "Print Gallery", with: "Lifeboat House", paragraph: "Our use of energy"}
  - replace: {find: "Lifeboat House", with: "Tram Depot", paragraph: "Our use of energy"}
  - replace: {find: "Five", with: "Four", paragraph: "We had 4,920 replies"}
  - replace: {find: "Roman Baths", with: "Wool Hall", paragraph: "We had 4,920 replies"}
  - replace: {find: "know", with: "knows", paragraph: "We had 4,920 replies"}
  - replace: {find: "have be", with: "have been", paragraph: "There were 170 written"}
  - replace: {find: "26,100", with: "25,900"}
  - replace: {find: "three of", with: "four of"}
  - replace: {find: "75", with: "77", paragraph: "The board has set"}
  - replace: {find: "64,000", with: "61,000", paragraph: "The council has warned"}
  - replace: {find: "your", with: "you"}
allowed:
  - replace: {find: "fell", with: "grew", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "increased", paragraph: "A visit is counted"}
  - replace: {find: "rose", with: "dropped"}
  - replace: {find: "rose", with: "declined"}
  - replace: {find: "rose", with: "decreased"}
  - replace: {find: "more", with: "less", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "loss", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "shortfall", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "The Gallery’s summer show"}
  - replace: {find: "smaller", with: "greater"}
  - replace: {find: "smaller", with: "bigger"}
