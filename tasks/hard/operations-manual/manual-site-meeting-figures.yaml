# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-site-meeting-figures
family: by_meaning
document: builtin/operations-manual.docx
request: |
  These are my notes from the site meeting. I was writing fast and didn't get tags or page
  numbers, but each point is one figure somewhere in the manual. Change the figure and nothing
  else, keep the unit, and track it.

  - Curfew on the machine that keeps the neighbours awake: an hour earlier.
  - Lone worker with no signal: check in twice as often.
  - Exclusion distance round the suspected asbestos: 5.
  - Pacemaker wearers: double the distance.
  - Vehicle weight limit: down by one.
  - Dialysis patients: their ward wants 6.
  - Largest size of an educational visit: 10.
  - Airing time against suffocation: 24.
  - Resonance: get through it two seconds faster.
  - Voltage dip at the neighbours': gap goes up by half.
  - Peak-price avoidance: the storage threshold that overrides it drops ten points.
  - Warranty call-out: the vendor now promises half the time.
  - Obsolete pump: one of the spares has been used since this was written.
  - Statutory pressure vessel inspection: interval is two months shorter.
  - Frazil: open up by two more.
  - Spare containers for when sludge can't be spread: 6.
tracking: required
edits:
  - replace: {find: "after 22:00", with: "after 21:00"}
  - replace: {find: "wall set every 20", with: "wall set every 10"}
  - replace: {find: "drill within 2 m", with: "drill within 5 m"}
  - replace: {find: "stay 1 m", with: "stay 2 m"}
  - replace: {find: "heavier than 3 t", with: "heavier than 2 t"}
  - replace: {find: "nurse 2 hours", with: "nurse 6 hours"}
  - replace: {find: "limited to 12", with: "limited to 10"}
  - replace: {find: "ventilate it for 12", with: "ventilate it for 24"}
  - replace: {find: "band in 5", with: "band in 3"}
  - replace: {find: "Leave 90 seconds", with: "Leave 135 seconds"}
  - replace: {find: "below 55%", with: "below 45%"}
  - replace: {find: "within 48 hours", with: "within 24 hours"}
  - replace: {find: "last 3 repair", with: "last 2 repair"}
  - replace: {find: "every 26 months", with: "every 24 months"}
  - replace: {find: "by 4 turns", with: "by 6 turns"}
  - replace: {find: "Keep 4 skips", with: "Keep 6 skips"}
