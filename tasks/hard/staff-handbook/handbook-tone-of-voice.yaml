# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-tone-of-voice
family: house_style
document: builtin/staff-handbook.docx
request: |
  Communications have sent their tone-of-voice rules for the handbook. Please apply them as tracked
  changes everywhere: text, examples, tables, notes, headers and footers, and the declaration at the
  end. They want nothing else reworded.

  1. We call ourselves we, us or our, not "the Company" or "it", and the verb agrees. The sentence
     that defines "the Company" stays, as do job titles, the name of the sick pay scheme and
     "Company property".
  2. "May" becomes "can" where it says what is allowed, whoever it is allowed to. It becomes "might"
     where it warns readers of something unwelcome that could be done to them or their pay.
  3. Use figures for a number of hours, days, weeks, months or years, whether the unit is written or
     only understood, and even at the start of a table entry. Other numbers in words stay:
     fractions, multiples, ordinals and the count of public holidays. Do not turn "a" or "another"
     into a figure.
  4. Contract "you will" and "you are" (you’ll, you’re). Contract "you have" (you’ve) only where
     "have" is helping another verb, not where it means possess. Contract nothing after "we" or "I".
  5. Contract a helping verb, or "is" or "are", with a "not" that directly follows it: isn’t,
     aren’t, doesn’t, won’t, mustn’t, couldn’t. "Cannot" becomes "can’t".
  6. In a list of three or more things or actions run on within a sentence, put a comma before the
     final "and" or "or".
tracking: required
edits:
  - replace: {find: "the Company", with: "us", paragraph: "This handbook tells you"}
  - replace: {find: "it expects", with: "we expect"}
  - replace: {find: "is not", with: "isn’t", paragraph: "This handbook tells you"}
  - replace: {find: "is not", with: "isn’t", paragraph: "In this handbook “the"}
  - replace: {find: "whites", with: "whites,", paragraph: "On your first day"}
  - replace: {find: "six", with: "6", paragraph: "Your first six months"}
  - replace: {find: "You will", with: "You’ll"}
  - replace: {find: "three", with: "3", paragraph: "Your first six months"}
  - replace: {find: "may", with: "might", paragraph: "Your first six months"}
  - replace: {find: "two", with: "2", paragraph: "Your first six months"}
  - replace: {find: "eight", with: "8", paragraph: "Your first six months"}
  - replace: {find: "may", with: "can", paragraph: "During probation either side"}
  - replace: {find: "one", with: "1", paragraph: "During probation either side"}
  - replace: {find: "five", with: "5", paragraph: "A full-time week is"}
  - replace: {find: "three", with: "3", paragraph: "A full-time week is"}
  - replace: {find: "may", with: "can", paragraph: "A full-time week is"}
  - replace: {find: "six", with: "6", paragraph: "You have an unpaid"}
  - replace: {find: "must not", with: "mustn’t"}
  - replace: {find: "four", with: "4", paragraph: "Example. A baker on"}
  - replace: {find: "seven", with: "7", paragraph: "Example. A baker on"}
  - replace: {find: "one", with: "1", paragraph: "Full-time staff have 25"}
  - replace: {find: "five", with: "5", paragraph: "Full-time staff have 25"}
  - replace: {find: "ten", with: "10", paragraph: "Full-time staff have 25"}
  - replace: {find: "three days", with: "3 days"}
  - replace: {find: "two", with: "2", paragraph: "Ask through the staff"}
  - replace: {find: "five", with: "5", paragraph: "Your Line Manager will"}
  - replace: {find: "you have", with: "you’ve", paragraph: "If you have heard"}
  - replace: {find: "may", with: "can", paragraph: "You may carry up", all: true}
  - replace: {find: "five", with: "5", paragraph: "You may carry up"}
  - replace: {find: "one hour", with: "1 hour"}
  - replace: {find: "is not", with: "isn’t", paragraph: "Telephone your Line Manager"}
  - replace: {find: "you have", with: "you’ve", paragraph: "Say whether you have", all: true}
  - replace: {find: "seven", with: "7", paragraph: "Fill in a self-certificate"}
  - replace: {find: "cannot", with: "can’t"}
  - replace: {find: "may make", with: "can make"}
  - replace: {find: "may be", with: "might be", paragraph: "If you cannot make"}
  - replace: {find: "you have", with: "you’ve", paragraph: "Once you have passed"}
  - replace: {find: "four", with: "4", paragraph: "Once you have passed"}
  - replace: {find: "twelve", with: "12", paragraph: "Once you have passed"}
  - replace: {find: "six", with: "6", paragraph: "Once you have passed"}
  - replace: {find: "the Company", with: "we", paragraph: "Once you have passed"}
  - replace: {find: "The Company repays", with: "We repay"}
  - replace: {find: "on its", with: "on our"}
  - replace: {find: "may", with: "can", paragraph: "The Company repays what"}
  - replace: {find: "may", with: "can", paragraph: "Wash your hands whenever"}
  - replace: {find: "may", with: "can", paragraph: "You may keep a"}
  - replace: {find: "is not", with: "isn’t", paragraph: "A manager who is"}
  - replace: {find: "You are", with: "You’re", paragraph: "You are invited in"}
  - replace: {find: "three", with: "3", paragraph: "You are invited in"}
  - replace: {find: "may", with: "can", paragraph: "At the meeting you"}
  - replace: {find: "You are", with: "You’re", paragraph: "You are told the"}
  - replace: {find: "six", with: "6", paragraph: "You are told the"}
  - replace: {find: "twelve", with: "12", paragraph: "You are told the"}
  - replace: {find: "may", with: "can", paragraph: "You may appeal within"}
  - replace: {find: "five", with: "5", paragraph: "You may appeal within"}
  - replace: {find: "may", with: "might", paragraph: "You may be suspended"}
  - replace: {find: "will not", with: "won’t"}
  - replace: {find: "you are", with: "you’re"}
  - replace: {find: "fraud", with: "fraud,", paragraph: "A concern about food"}
  - replace: {find: "may", with: "can", paragraph: "A concern about food"}
  - replace: {find: "four", with: "4", paragraph: "After probation you must", all: true}
  - replace: {find: "The Company", with: "We", paragraph: "After probation you must"}
  - replace: {find: "one", with: "1", paragraph: "After probation you must"}
  - replace: {find: "twelve", with: "12", paragraph: "After probation you must"}
  - replace: {find: "you have", with: "you’ve", paragraph: "Holiday that you have"}
  - replace: {find: "whites", with: "whites,", paragraph: "Holiday that you have"}
  - replace: {find: "may", with: "can", paragraph: "Only Personnel may give"}
  - replace: {find: "the Company’s", with: "our"}
  - replace: {find: "six", with: "6", paragraph: "Only Personnel may give"}
  - replace: {find: "five", with: "5", paragraph: "Under five years"}
  - replace: {find: "Five", with: "5", paragraph: "Five to nine years"}
  - replace: {find: "nine", with: "9"}
  - replace: {find: "Ten", with: "10"}
  - replace: {find: "Five", with: "5", paragraph: "Five days a week"}
  - replace: {find: "Four", with: "4"}
  - replace: {find: "Three", with: "3"}
  - replace: {find: "Two", with: "2"}
  - replace: {find: "six", with: "6", paragraph: "I have read Edition"}
  - replace: {find: "are not", with: "aren’t"}
  - replace: {find: "six", with: "6", paragraph: "Apprentices have the same"}
  - replace: {find: "could not", with: "couldn’t"}
  - replace: {find: "may", with: "can", paragraph: "Holiday that you could"}
  - replace: {find: "wear", with: "wear,"}
  - replace: {find: "does not", with: "doesn’t"}
allowed:
  - replace: {find: "may", with: "can", paragraph: "Your first six months"}
