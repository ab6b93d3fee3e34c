# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-for-the-archive
family: house_style
document: builtin/quarterly-report.docx
request: |
  The Company Secretary wants this report to make sense to someone who reads it in five years.
  Please apply her rules as tracked changes to the text, call-outs, captions, tables, notes and page
  headers. Leave the charts, and do not act on the comments or change any fact.

  1. Put the year straight after every month that has none, working out which year is meant ("until
     May 2027", "3 March 2026"). Where two months are joined by "and" or "to", only the second takes
     it. Seasons get no year.
  2. Where a route's name stands on its own for the route, it becomes "the Skerry route", "the Inner
     Loop route" and so on, each name separately, with any possessive moving to "route’s". Leave a
     name that means a place or a ship, one that directly qualifies a noun ("the Marram service",
     "Skerry linkspan"), and the route names in the revenue table.
  3. A ship's name always has "MV" before it and never "the", unless an adjective comes between
     ("the smaller MV Petrel"). A ship is "it", not "she".
  4. No "we" or "our". In each sentence or call-out the first of them becomes "the Company" or "the
     Company’s", and any later one "it" or "its". The Company is singular, and all its verbs must
     agree.
  5. Millions of pounds are written "£2.50 million", not "£2.50m". Other sums stay as they are.
  6. Lengths of time, ages and speeds are in figures, even at the start of a call-out. Other numbers
     in words stay, and so does "a year".
  7. "Recommendation" has a capital when its number follows.
tracking: required
edits:
  - replace: {find: "our", with: "the Company’s", paragraph: "This was our best"}
  - replace: {find: "£8.46m", with: "£8.46 million", paragraph: "This was our best"}
  - replace: {find: "£6.93m", with: "£6.93 million", paragraph: "This was our best"}
  - replace: {find: "We", with: "The Company", paragraph: "This was our best"}
  - replace: {find: "£1.53m", with: "£1.53 million", paragraph: "£1.53m", all: true}
  - replace: {find: "£8.46m", with: "£8.46 million", paragraph: "operating profit, a margin"}
  - replace: {find: "August", with: "August 2026", paragraph: "Two things went less"}
  - replace: {find: "nine", with: "9", paragraph: "Two things went less"}
  - replace: {find: "her", with: "its", paragraph: "Two things went less"}
  - replace: {find: "August", with: "August 2026", paragraph: "Traffic was ahead of"}
  - replace: {find: "£4.45m", with: "£4.45 million"}
  - replace: {find: "£4.01m", with: "£4.01 million"}
  - replace: {find: "£4.25m", with: "£4.25 million"}
  - replace: {find: "£2.81m", with: "£2.81 million"}
  - replace: {find: "£1.40m", with: "£1.40 million"}
  - replace: {find: "Skerry", with: "The Skerry route", paragraph: "The three southern routes"}
  - replace: {find: "Marram grew", with: "The Marram route grew"}
  - replace: {find: "July", with: "July 2026", paragraph: "The three southern routes"}
  - replace: {find: "£2.96m", with: "£2.96 million", paragraph: "£2.96m", all: true}
  - replace: {find: "Marram", with: "the Marram route", paragraph: "earned by Marram, our"}
  - replace: {find: "our", with: "the Company’s", paragraph: "earned by Marram, our"}
  - replace: {find: "Loop", with: "Loop route", paragraph: "The Inner Loop earned"}
  - replace: {find: "ten", with: "10", paragraph: "A sailing is on"}
  - replace: {find: "We", with: "The Company", paragraph: "A sailing is on"}
  - replace: {find: "September", with: "September 2026", paragraph: "A sailing is on"}
  - replace: {find: "August", with: "August 2026", paragraph: "A sailing is on"}
  - replace: {find: "our", with: "the Company’s", paragraph: "A sailing is on"}
  - replace: {find: "September", with: "September 2026", paragraph: "Figure 2. Sailings on"}
  - replace: {find: "December", with: "December 2026", paragraph: "The fleet burned 1,850"}
  - replace: {find: "August", with: "August 2026", paragraph: "A gearbox bearing failed"}
  - replace: {find: "nine", with: "9", paragraph: "A gearbox bearing failed", all: true}
  - replace: {find: "we", with: "the Company", paragraph: "A gearbox bearing failed"}
  - replace: {find: "Nine", with: "9"}
  - replace: {find: "recommendation", with: "Recommendation", paragraph: "A spare gearbox is"}
  - replace: {find: "The", with: "MV", paragraph: "The Marram’s annual refit"}
  - replace: {find: "January", with: "January 2027"}
  - replace: {find: "£6.93m", with: "£6.93 million", paragraph: "Costs of £6.93m were"}
  - replace: {find: "We", with: "The Company", paragraph: "Costs of £6.93m were"}
  - replace: {find: "have", with: "has", paragraph: "Costs of £6.93m were", all: true}
  - replace: {find: "our", with: "its", paragraph: "Costs of £6.93m were"}
  - replace: {find: "We", with: "The Company", paragraph: "We spent £615,000 on"}
  - replace: {find: "£3.40m", with: "£3.40 million"}
  - replace: {find: "September", with: "September 2026", paragraph: "We spent £615,000 on"}
  - replace: {find: "February", with: "February 2027"}
  - replace: {find: "£1.69m", with: "£1.69 million", paragraph: "£1.69m", all: true}
  - replace: {find: "June", with: "June 2026"}
  - replace: {find: "December", with: "December 2026", paragraph: "Fuel prices rise after"}
  - replace: {find: "Loop’s", with: "Loop route’s"}
  - replace: {find: "Marram", with: "the Marram route", paragraph: "Hold fares on Marram"}
  - replace: {find: "Skerry", with: "the Skerry route", paragraph: "Hold fares on Marram"}
  - replace: {find: "April", with: "April 2027", paragraph: "Hold fares on Marram"}
  - replace: {find: "recommendation", with: "Recommendation", paragraph: "Recommendations 2 and 5"}
  - replace: {find: "December", with: "December 2026", paragraph: "Recommendations 2 and 5"}
  - replace: {find: "October", with: "October 2026", paragraph: "Questions on this report"}
  - replace: {find: "£8.46m", with: "£8.46 million", paragraph: "Tidewell Ferries: third quarter"}
  - replace: {find: "five", with: "5", paragraph: "Passengers are counted once"}
  - replace: {find: "Skerry’s", with: "the Skerry route’s"}
  - replace: {find: "two", with: "2", paragraph: "Masters may reduce speed"}
  - replace: {find: "three", with: "3", paragraph: "Each cadet costs about"}
