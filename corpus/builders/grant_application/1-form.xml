<text>
<header><text name="Organisation" bound="data" hint="Legal name of organisation"/>:
  <text name="Project title" bound="title">Mend and Lend</text><tab/>Ref.
  <text name="Reference" bound="data" hint="Reference number"/></header>
<footer>Alderwick Community Foundation, form NF2<tab/>Page <page/></footer>
<title>Neighbourhood Fund</title>
<subtitle>Application form, 2027 round</subtitle>
<p>The Neighbourhood Fund supports projects that are run by the people who use them. Read the
  <link to="https://example.org/alderwick/guidance">guidance for applicants</link> before you begin,
  and keep a copy of what you send.</p>
<bullet>Write dates in full, as in 5 January 2027.</bullet>
<bullet>Write money in whole pounds with a pound sign, as in £1,250. In the tables of section
  <ref to="budget"/>, leave out the sign.</bullet>
<bullet>Write other numbers in figures, with no words after them.</bullet>
<bullet>Leave a question untouched if it does not apply to you.</bullet>
<h1 id="organisation">Your organisation</h1>
<table widths="3600 5426">
<head>About you|Your answer</head>
<row>Legal name<footnote>Give the name on your governing document, even if you are known by
  another.</footnote>|<text name="Organisation" bound="data" level="cell" hint="Legal name of organisation"/></row>
<row>Reference from our invitation to
  apply|<text name="Reference" bound="data" hint="Reference number"/></row>
<row>Legal
  form|<choice name="Legal form" hint="Choose an item." of="Unincorporated association;Charitable incorporated organisation;Community interest company"/></row>
<row>Registration number|<text name="Registration number"/></row>
<row>Date of
  registration|<date name="Registered on" level="cell" hint="Click or tap to enter a date."/></row>
<row>Address for letters|<text name="Address">4 Brook Lane, Alderwick</text></row>
<row>Main contact (role)|<text name="Contact role" bound="data">Secretary</text></row>
<row>Contact’s email|<text name="Contact email" level="cell">secretary@example.org</text></row>
<row>Income in the last completed financial
  year|<choice name="Income band" hint="Choose an item." of="Under £25,000;£25,000 to £49,999;£50,000 to £99,999;£100,000 or more"/></row>
<row>Number of trustees today|<text name="Trustees"/></row>
</table>
<small>Income includes grants, but not loans or the value of gifts in kind.</small>
<p>Have you had a grant from us before? <tick name="Funded before"/> Yes
  <tick name="Not funded before" ticked="yes"/> No</p>
<p>If so, the most recent was for <text name="Last grant" hint="amount"/> and ended on
  <date name="Last grant ended" hint="date"/>.</p>
<h1 id="project">Your project</h1>
<p><b>Project title: </b><text name="Project title" bound="title">Mend and Lend</text></p>
<p>The project will start on <date name="Start date" hint="start date">1 April 2027</date> and its
  last day will be <date name="End date" hint="end date"/>. Most sessions will be held in the ward
  of <choice name="Ward" hint="choose a ward" of="Brookside;Castle;Millfield;Tannery"/>.</p>
<h2>Summary</h2>
<p>Describe the project in one sentence. We will publish it if you are funded.</p>
<rich name="Summary" level="block" hint="Enter your one-sentence summary."/>
<h2>Need</h2>
<p>Tell us how you know that the project is wanted.</p>
<rich name="Need" level="block">Our Saturday repair table turned away 140 people last year, and 62
  households are waiting to join the library.</rich>
<h2>Who will take part</h2>
<p>Tick each group for which you will run sessions of its own, and no others.</p>
<p><tick name="Young people"/> People under 25</p>
<p><tick name="Older people" ticked="yes"/> People over 65</p>
<p><tick name="Jobseekers"/> People looking for work</p>
<p><tick name="Carers"/> Unpaid carers</p>
<table widths="4226 1600 1600 1600" figures="1">
<head>Activity|First year|Second year|Both years</head>
<row>Sessions
  held|<text name="Sessions first" level="cell" hint="Number"/>|<text name="Sessions second" level="cell" hint="Number"/>|<text name="Sessions both" level="cell" hint="Number"/></row>
<row>Places
  offered|<text name="Places first" hint="Number"/>|<text name="Places second" hint="Number"/>|<text name="Places both" hint="Number"/></row>
</table>
<small>Count one place for each person who can attend each session.</small>
<h1 id="budget">Budget</h1>
<p>List everything that the project will cost, whoever pays for it.<footnote>Include any VAT that
  you cannot recover. We do not pay for anything bought before the start date.</footnote></p>
<caption id="costs">Project costs (£)</caption>
<table widths="1600 3226 1400 1400 1400" figures="2">
<head>Category|Item|Cost|~|Total</head>
<head>^|^|Year 1|Year 2|^</head>
<row>People|Workshop leader|9,600|9,900|19,500</row>
<row>^|Volunteer expenses|800|900|1,700</row>
<row>^|First aid training|450|150|600</row>
<total>People subtotal|~|10,850|10,950|21,800</total>
<row>Running costs|Room hire|2,400|3,000|5,400</row>
<row>^|Tools and spares|3,200|1,100|4,300</row>
<row>^|Van hire|600|600|1,200</row>
<row>^|Publicity|500|300|800</row>
<total>Running costs subtotal|~|6,700|5,000|11,700</total>
<total>Total project cost|~|17,550|15,950|33,500</total>
</table>
<small>Any single tool that costs more than £500 needs two quotations.</small>
<caption id="funding">Other funding (£)</caption>
<table widths="4626 2400 2000" figures="2">
<head>Source|Status|Amount</head>
<row>Membership fees|Confirmed|2,400</row>
<row>Alderwick Town Council|Confirmed|4,000</row>
<row>Tannery Traders’ Guild|Applied for|3,000</row>
<total>Total confirmed|~|6,400</total>
</table>
<small>Money is confirmed only when you hold it or have an offer in writing.</small>
<p>Ask us for the total project cost in <ref to="costs"/>, less the confirmed funding in
  <ref to="funding"/>. We are asking for <text name="Amount requested" bound="data">£27,100</text>
  towards a total cost of <text name="Total cost" bound="data">£33,500</text>.</p>
<p>Size of grant:
  <choice name="Grant size" of="Small (up to £10,000);Medium (£10,001 to £25,000);Large (over £25,000)">Large
  (over £25,000)</choice></p>
<h1 id="enclosures">Enclosures</h1>
<p>Tick what you must enclose under these rules, and nothing else.</p>
<table widths="3200 4626 1200">
<head>Document|When we need it|Enclosed</head>
<row>Governing document|Unless we have funded you
  before|<tick name="Governing document" ticked="yes"/></row>
<row>Latest accounts|Always|<tick name="Accounts"/></row>
<row>Safeguarding policy|If any session is open to people under
  18|<tick name="Safeguarding policy"/></row>
<row>Cash-flow forecast|For a large grant|<tick name="Forecast" ticked="yes"/></row>
<row>Landlord’s consent|If you will alter a building|<tick name="Consent"/></row>
<row>Two quotations|If any single tool costs more than £500|<tick name="Quotations"/></row>
</table>
<small>We cannot return originals, so please send copies.</small>
<h1 id="declaration">Declaration</h1>
<p>On behalf of <text name="Organisation" bound="data" hint="Legal name of organisation"/>, I apply
  for <text name="Amount requested" bound="data">£27,100</text> for
  <text name="Project title" bound="title">Mend and Lend</text>. The answers in sections
  <ref to="organisation"/> to <ref to="enclosures"/> are true, and the Foundation may discuss them
  with our <text name="Contact role" bound="data">Secretary</text>.</p>
<p>Role of the person who will sign:<footnote>The Chair must sign for a large grant. For any other,
  the Treasurer signs.</footnote>
  <choice name="Signatory" hint="Choose an item." of="Chair;Treasurer;Secretary"/></p>
<p>Date on which the trustees approved this application:
  <date name="Approved on" hint="Click or tap to enter a date."/></p>
<p><tick name="Newsletter"/> Please send us the Foundation’s newsletter.</p>
<h2>For the Foundation’s use</h2>
<table widths="3600 5426">
<head>Office record|Entry</head>
<row>Received|<date name="Received on" level="cell" hint="Click or tap to enter a date."/></row>
<row>Route|<choice name="Route" hint="Choose an item." of="Officer decision;Grants panel;Full board"/></row>
<row>Decision due|<date name="Decision due" hint="Click or tap to enter a date."/></row>
<row>Confirmed funding as a share of
  cost|<text name="Match share" hint="Nearest whole percentage, as in 12%"/></row>
<row>Visit needed|<tick name="Visit"/></row>
</table>
<small>An officer decides small grants within 14 days of receipt, the panel medium grants within 28
  days, and the full board large grants within 42 days. We visit when confirmed funding is under a
  quarter of the cost.</small>
</text>
