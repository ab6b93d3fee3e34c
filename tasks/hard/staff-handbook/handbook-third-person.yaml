# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-third-person
family: house_style
document: builtin/staff-handbook.docx
request: |
  The group's policies are all in the third person, and ours has to match. Would you convert the
  handbook, tracked? Include lists, tables and footnotes. Leave the headings, contents list, page
  headers and footers, and the declaration that begins "I have read".

  1. Take each paragraph, list item, table cell or note on its own. Its first reference to the
     reader becomes "the employee" or "the employee’s". Any later ones in it become they, them,
     their or themselves. Make the verbs agree.
  2. An instruction to the reader gets a subject and "must", directly before its verb: "Lock your
     locker" becomes "The employee must lock their locker". That subject is a reference like any
     other, so after an earlier one it is "they must". Drop "please", and "Never run" goes to "must
     never run". Further verbs of the same instruction, in the same sentence, share the one "must"
     and get nothing added. Pointers that begin "See section" stay.
  3. Nothing else changes. "We" and "us" stay, as do words such as "staff" or "a baker", and any
     "them" or "their" that is already there. I will go over what reads ambiguously afterwards.
tracking: required
edits:
  - replace: {find: "you what", with: "the employee what"}
  - replace: {find: "you can", with: "they can", paragraph: "This handbook tells you"}
  - replace: {find: "expects of you", with: "expects of them"}
  - replace: {find: "your", with: "their", paragraph: "This handbook tells you", all: true}
  - replace: {find: "ask", with: "they must ask", paragraph: "This handbook tells you"}
  - replace: {find: "your", with: "the employee’s", paragraph: "In this handbook “the"}
  - replace: {find: "whom you", with: "whom they"}
  - replace: {find: "On your", with: "On the employee’s"}
  - replace: {find: "day your", with: "day their"}
  - replace: {find: "show you", with: "show them"}
  - replace: {find: "issue your", with: "issue their"}
  - replace: {find: "your food", with: "their food"}
  - replace: {find: "Please", with: "They must", paragraph: "On your first day"}
  - replace: {find: "your", with: "the employee’s", paragraph: "proof of your right"}
  - replace: {find: "your bank", with: "the employee’s bank", paragraph: "your bank details and"}
  - replace: {find: "your tax", with: "their tax"}
  - replace: {find: "your last", with: "their last", paragraph: "your bank details and"}
  - replace: {find: "Your", with: "The employee’s", paragraph: "Your first six months"}
  - replace: {find: "You will", with: "They will"}
  - replace: {find: "You", with: "The employee", paragraph: "A full-time week is"}
  - replace: {find: "You have", with: "The employee has"}
  - replace: {find: "times your", with: "times the employee’s"}
  - replace: {find: "your bank", with: "their bank", paragraph: "Overtime must be agreed"}
  - replace: {find: "You gain", with: "The employee gains"}
  - replace: {find: "Ask", with: "The employee must ask"}
  - replace: {find: "you have", with: "the employee has", paragraph: "If you have heard"}
  - replace: {find: "tell", with: "they must tell", paragraph: "If you have heard"}
  - replace: {find: "Book", with: "The employee must book", paragraph: "Book travel only once"}
  - replace: {find: "You", with: "The employee", paragraph: "You may carry up"}
  - replace: {find: "Telephone", with: "The employee must telephone"}
  - replace: {find: "your", with: "their", paragraph: "Telephone your Line Manager", all: true}
  - replace: {find: "Say", with: "The employee must say"}
  - replace: {find: "you", with: "they", paragraph: "Say whether you have", all: true}
  - replace: {find: "Fill", with: "The employee must fill"}
  - replace: {find: "Send", with: "The employee must send", paragraph: "Send a doctor’s note"}
  - replace: {find: "Meet", with: "The employee must meet"}
  - replace: {find: "your", with: "their", paragraph: "Meet your Line Manager", all: true}
  - replace: {find: "you gave", with: "they gave"}
  - replace: {find: "If you", with: "If the employee", paragraph: "If you cannot make"}
  - replace: {find: "yourself", with: "themselves"}
  - replace: {find: "for you", with: "for them"}
  - replace: {find: "you have", with: "the employee has", paragraph: "Once you have passed"}
  - replace: {find: "probation you", with: "probation they", paragraph: "Once you have passed"}
  - replace: {find: "your", with: "their", paragraph: "Once you have passed"}
  - replace: {find: "then you", with: "then they"}
  - replace: {find: "what you", with: "what the employee", paragraph: "The Company repays what"}
  - replace: {find: "spend", with: "spends", paragraph: "The Company repays what"}
  - replace: {find: "Travel", with: "They must travel", paragraph: "The Company repays what"}
  - replace: {find: "you can", with: "they can", paragraph: "The Company repays what"}
  - replace: {find: "If you", with: "If they", paragraph: "The Company repays what"}
  - replace: {find: "your", with: "their", paragraph: "The Company repays what"}
  - replace: {find: "you may", with: "they may", paragraph: "The Company repays what"}
  - replace: {find: "Photograph", with: "The employee must photograph"}
  - replace: {find: "Enter", with: "The employee must enter", paragraph: "Enter the claim on"}
  - replace: {find: "your", with: "the employee’s", paragraph: "It is paid with"}
  - replace: {find: "Wash", with: "The employee must wash"}
  - replace: {find: "your", with: "their", paragraph: "Wash your hands whenever", all: true}
  - replace: {find: "you enter", with: "they enter"}
  - replace: {find: "Report", with: "They must report"}
  - replace: {find: "You", with: "The employee", paragraph: "You may keep a"}
  - replace: {find: "Never", with: "They must never"}
  - replace: {find: "You are", with: "The employee is", paragraph: "You are invited in"}
  - replace: {find: "you", with: "the employee", paragraph: "At the meeting you"}
  - replace: {find: "You are", with: "The employee is", paragraph: "You are told the"}
  - replace: {find: "You", with: "The employee", paragraph: "You may appeal within"}
  - replace: {find: "You", with: "The employee", paragraph: "You may be suspended"}
  - replace: {find: "you are", with: "the employee is"}
  - replace: {find: "your", with: "their", paragraph: "If you are unhappy", all: true}
  - replace: {find: "speak", with: "they must speak"}
  - replace: {find: "go", with: "they must go", paragraph: "If you are unhappy"}
  - replace: {find: "your", with: "the employee’s", paragraph: "A concern about food"}
  - replace: {find: "you must", with: "the employee must", paragraph: "After probation you must"}
  - replace: {find: "you four", with: "them four"}
  - replace: {find: "you have", with: "the employee has", paragraph: "Holiday that you have"}
  - replace: {find: "your", with: "their", paragraph: "Holiday that you have", all: true}
  - replace: {find: "Send", with: "They must send", paragraph: "Holiday that you have"}
  - replace: {find: "you go", with: "they go"}
  - replace: {find: "your job", with: "the employee’s job"}
  - replace: {find: "and your", with: "and their", paragraph: "Only Personnel may give"}
  - replace: {find: "keep your", with: "keep their"}
  - replace: {find: "you leave", with: "they leave"}
  - replace: {find: "Your", with: "The employee’s", paragraph: "Your Line Manager", all: true}
  - replace: {find: "Please", with: "The employee must", paragraph: "Please sign below and"}
  - replace: {find: "your", with: "their", paragraph: "Please sign below and", all: true}
  - replace: {find: "you", with: "the employee", paragraph: "Holiday that you could"}
