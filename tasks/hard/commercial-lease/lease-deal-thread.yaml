# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-deal-thread
family: instructions
document: builtin/commercial-lease.docx
request: |
  The deal has moved all week. Please bring the lease into line with the thread below (oldest
  first), tracked. The client overrules everyone. The surveyor's word on areas and on rates per
  square foot can't be overruled by the agent. Otherwise the latest word wins.

  Conditions are tested on the lease as it reads now, unless they say "new", which means the final
  outcome. Carry each change through to every place that states the same thing or an amount worked
  out from it, in figures or in words, in the style used there. The Break Date is always the day
  before the rent review. The draft's own date stays.

  From: the agent, Monday
  1. The Term starts one Rent Day later.
  2. It runs for twelve years.
  3. The review is halfway through the new Term.
  4. The workshop rate is 11.00 and the office rate 13.00.
  5. The rent-free period is doubled.
  6. The Deposit is one quarter's new rent.
  7. Two more parking spaces.
  8. Break notice: three months longer.
  9. Work may go on an hour later in the evening.
  10. Interest starts after half as many days, at one point more.
  11. Each tenant gets as many gate fobs as our client's new number of parking spaces.
  12. Loss of rent is to be insured for four years.

  From: the surveyor, Tuesday
  a. 200 sq ft of what we called workshop is really showroom.
  b. The store is half as big again as shown.
  c. The workshop rate is 10.50. The store rate is half the new office rate.
  d. The Estate's cost of patrols is up by a fifth, and of lighting down by a quarter.
  e. The Tenant's share is 12% for each service whose new Estate cost is above 15,000.
  f. Landscaping is dropped, line and all, if the Tenant pays less for it than for any other
     service.
  g. The yearly cap on Service Charge rises goes up two points if the new first-year estimate is
     more than a tenth above the old one. Otherwise it comes down one.
  h. The condition photographs were retaken exactly six weeks after the first set. Use the later
     date.
  i. The battery limit is one for every 20 sq ft of the new workshop.

  From: the agent, Wednesday
  The workshop rate is 10.75 and the showroom rate 16.00. Make the office 14.00. The store is only
  250 sq ft. On 7, make it one extra space for each full 1,500 sq ft of the new whole unit. Drop 9
  if the Tenant may already start before 8 am. In 10, leave the rate alone. On 12, make it one
  year longer than the new period after which either side can end the lease for unrepaired damage;
  that period itself goes up by two years. The policy excess becomes 5% of the new Deposit.

  From: the surveyor, Thursday
  The showroom rate must be 15.40. I have no view on the office rate. On e, patrols stay at their
  present share. The management fee to the Estate goes up by as much as lighting came down. A lost
  fob costs £5 more for each extra parking space that the Tenant is getting.

  From: the client, Friday
  We agreed fourteen years, not twelve. The rent-free period is four months. The Deposit is the
  value of that period, plus £800. On 11, half that number, rounded up. On 8, only if the new
  Break Date is more than two years after the old one; otherwise add just one month. Refuse
  collection: our share is 15%. And the Landlord must give five working days' warning before
  coming in to inspect.

  From: the agent, Friday
  Make the rent-free period five months after all. Also, cut a week off the time for which Rent
  must be unpaid before the Landlord may re-enter, and make goods left behind saleable after as
  many working days as its new notice to inspect.
tracking: required
edits:
  - replace: {find: "Ten years", with: "Fourteen years"}
  - replace: {find: "1 October 2026", with: "1 January 2027"}
  - replace: {find: "30 September 2031", with: "31 December 2033"}
  - replace: {find: "fifth anniversary", with: "seventh anniversary"}
  - replace: {find: "48,000", with: "52,500", all: true}
  - replace: {find: "forty-eight thousand", with: "fifty-two thousand five hundred"}
  - replace: {find: "12,000", with: "13,125", paragraph: "quarterly instalments"}
  - replace: {find: "12,000", with: "18,300", paragraph: "held under clause"}
  - replace: {find: "first three months", with: "first four months"}
  - replace: {find: "12,000", with: "17,500", paragraph: "a concession worth"}
  - replace: {find: "Six spaces", with: "Nine spaces"}
  - replace: {find: "six spaces", with: "nine spaces"}
  - replace: {find: "six months’", with: "nine months’"}
  - replace: {find: "fourteen", with: "seven", paragraph: "days late"}
  - replace: {find: "four fobs", with: "five fobs"}
  - replace: {find: "£25", with: "£40"}
  - replace: {find: "three years’", with: "five years’"}
  - replace: {find: "after two years", with: "after four years"}
  - replace: {find: "£1,000", with: "£915"}
  - replace: {find: "200 batteries", with: "140 batteries"}
  - replace: {find: "20 July", with: "31 August"}
  - replace: {find: "three working", with: "five working"}
  - replace: {find: "twenty-one", with: "fourteen"}
  - replace: {find: "ten working", with: "five working"}
  - set_cell: {row: "Workshop", column: "Area (sq ft)", text: "2,800"}
  - set_cell: {row: "Workshop", column: "Rate (£)", text: "10.50"}
  - set_cell: {row: "Workshop", column: "Yearly amount (£)", text: "29,400"}
  - set_cell: {row: "Showroom", column: "Area (sq ft)", text: "1,000"}
  - set_cell: {row: "Showroom", column: "Rate (£)", text: "15.40"}
  - set_cell: {row: "Showroom", column: "Yearly amount (£)", text: "15,400"}
  - set_cell: {row: "Office", column: "Rate (£)", text: "14.00"}
  - set_cell: {row: "Office", column: "Yearly amount (£)", text: "5,600"}
  - set_cell: {row: "Store", column: "Area (sq ft)", text: "300"}
  - set_cell: {row: "Store", column: "Rate (£)", text: "7.00"}
  - set_cell: {row: "Store", column: "Yearly amount (£)", text: "2,100"}
  - replace: {find: "4,400", with: "4,500"}
  - set_cell: {row: "Roads and courts", column: "Share", text: "12%"}
  - set_cell: {row: "Roads and courts", column: "Tenant pays (£)", text: "2,160"}
  - set_cell: {row: "Lighting", column: "Estate cost (£)", text: "4,500"}
  - set_cell: {row: "Lighting", column: "Tenant pays (£)", text: "450"}
  - set_cell: {row: "Security patrols", column: "Estate cost (£)", text: "24,000"}
  - set_cell: {row: "Security patrols", column: "Tenant pays (£)", text: "2,400"}
  - delete_row: {row: "Landscaping"}
  - set_cell: {row: "Refuse collection", column: "Share", text: "15%"}
  - set_cell: {row: "Refuse collection", column: "Tenant pays (£)", text: "750"}
  - set_cell: {row: "Management fee", column: "Estate cost (£)", text: "6,500"}
  - set_cell: {row: "Management fee", column: "Tenant pays (£)", text: "650"}
  - replace: {find: "6,300", with: "6,410", all: true}
  - replace: {find: "5%", with: "4%", paragraph: "will not exceed"}
allowed:
  - replace: {find: "forty-eight thousand", with: "fifty-two thousand, five hundred"}
  - replace: {find: "forty-eight thousand", with: "fifty-two thousand and five hundred"}
