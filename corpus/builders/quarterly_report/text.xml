<text>
<header>Tidewell Ferries: third quarter 2026<tab/>Revenue £8.46m, operating profit £1.53m</header>
<footer>Draft 2 for the Board meeting of 22 October 2026<tab/>Page <page/></footer>
<p><box at="0 130 451 190"><title>Tidewell Ferries</title><subtitle>Quarterly report to the
  Board</subtitle><subtitle>July to September
  2026</subtitle></box><box at="0 350 451 80" fill="F2F2F2"><p style="Callout" align="center">Draft
  2, for the meeting of <b>22 October 2026</b></p><p style="Callout" align="center">Prepared by the
  Finance Office, Marram Quay</p><p style="Callout" align="center">Not for circulation outside the
  Board</p></box></p>
<newpage/>
<contents/>
<newpage/>
<h1 page="3">Summary</h1>
<p><box at="301 4 150 92"><p style="CalloutFigure">£1.53m</p><p style="Callout">operating profit, a
  margin of 18.1% on revenue of £8.46m</p></box>This was our best summer since the fleet was
  renewed. Revenue was £8.46m, which is 7.0% more than a year ago, and operating costs were £6.93m.
  That leaves an operating profit of <b>£1.53m</b>, up by £240,000 (<ref to="key"/>). We carried
  412,000 passengers, and the Marram route alone earned £2.96m.</p>
<p>Two things went less well. Punctuality fell in August, when MV <i>Marram</i> was out of service
  for <thread><on>nine days</on><say by="marine">It was eleven days, counting sea trials. Please
  correct it everywhere.</say><say by="finance">The insurers count ten, as the last day of trials
  carried freight.</say><say by="marine">Then use ten, so that we match the claim.</say></thread>,
  and her repair took maintenance £125,000 over budget. Section <ref to="operations"/> gives the
  details, and Section <ref to="decisions"/> asks the Board for five decisions.</p>
<caption id="key">Key figures (£000)</caption>
<table widths="3626 1800 1800 1800" figures="1">
<head>Measure|Q3 2026|Q3 2025|Change</head>
<row>Revenue|8,460|7,910|+550</row>
<row>Operating costs|6,930|6,620|+310</row>
<total>Operating profit|1,530|1,290|+240</total>
</table>
<small>All figures are unaudited. Margin is operating profit as a share of revenue.</small>
<h1 page="3" id="traffic">Traffic and revenue</h1>
<h2 page="3">Passengers</h2>
<p>Traffic was ahead of last year in every month (<ref to="passengers"/>). August was the busiest,
  with 158,000 passengers, helped by dry weekends and by the regatta at Holm
  Sound.<footnote>Passengers are counted once for each single crossing. Children under five are not
  counted.</footnote> Day trips from Marram Quay accounted for most of the growth.</p>
<chart kind="column" unit="Thousands" alt="Passengers by month, in 2025 and 2026"><r>Month|2025|2026</r><r>July|134|141</r><r>August|149|158</r><r>September|106|113</r></chart>
<figure id="passengers">Passengers carried each month</figure>
<h2 page="4">Revenue by route</h2>
<p><box at="301 4 150 84"><p style="CalloutFigure">£2.96m</p><p style="Callout">earned by Marram,
  our largest route: 35% of revenue</p></box>The three southern routes earned £4.45m and the two
  northern routes £4.01m (<ref to="revenue"/>). Vehicle fares remain the largest source of income,
  at £4.25m, while foot passengers paid £2.81m and freight brought in £1.40m. Skerry gained from the
  new timber contract.<footnote>The contract runs to March 2028 and was worth £120,000 of Skerry’s
  freight revenue in the quarter.</footnote> Marram grew fastest, although the Marram Harbour Trust
  closed one berth for dredging in July.</p>
<caption id="revenue">Revenue by route (£000)</caption>
<table widths="1400 2226 1350 1350 1350 1350" figures="2">
<head>Area|Route|Fares|~|Freight|Total</head>
<head>^|^|Foot|Vehicle|^|^</head>
<row>Northern|Skerry|820|1,340|410|2,570</row>
<row>^|Holm Sound|460|715|265|1,440</row>
<total>Northern total|~|1,280|2,055|675|4,010</total>
<row>Southern|Marram|930|1,510|520|2,960</row>
<row>^|Gannet Point|385|640|180|1,205</row>
<row>^|Inner Loop|215|45|25|285</row>
<total>Southern total|~|1,530|2,195|725|4,450</total>
<total>All routes|~|2,810|4,250|1,400|8,460</total>
</table>
<small>Within each area, routes are listed in order of total revenue. Season tickets are spread
  evenly over the year.</small>
<p>The Inner Loop earned £285,000 and still does not cover its crew. Recommendation <ref to="loop"/>
  proposes a <thread><on>review</on><say by="finance">Should this be
  “closure”?</say><say by="secretary">No. The Board has not discussed closing it. Leave as it
  is.</say></thread> of its winter timetable.</p>
<h1 page="4" id="operations">Operations</h1>
<h2 page="4">Punctuality</h2>
<p>A sailing is on time if it berths within ten minutes of the timetable. We beat the target of 90%
  in July and September but missed it in August (<ref to="punctuality"/>).<footnote>Sailings
  cancelled for weather are left out, as the <i>Service Standard</i> allows.</footnote> The standard
  is published on <link to="https://example.com/tidewell/standard">our website</link>.</p>
<chart kind="line" unit="Per cent on time" alt="Punctuality by month against the target"><r>Month|Actual|Target</r><r>April|93|90</r><r>May|94|90</r><r>June|92|90</r><r>July|92|90</r><r>August|86|90</r><r>September|93|90</r></chart>
<figure id="punctuality">Sailings on time, April to September</figure>
<h2 page="5">Fuel</h2>
<p>The fleet burned 1,850 tonnes of fuel, against 1,940 a year ago (<ref to="fuel"/>). Slower
  running on late crossings explains most of the saving.<footnote>Masters may reduce speed by two
  knots after 20:00 if no connection depends on the sailing.</footnote> Prices are fixed until
  <thread><on>December</on><say by="finance">We extended the hedge last week. This should now say
  “June 2027”, and so should the fuel risk in the register.</say></thread>.</p>
<chart kind="column" unit="Tonnes" alt="Fuel burned by month, in 2025 and 2026"><r>Month|2025|2026</r><r>July|665|640</r><r>August|690|645</r><r>September|585|565</r></chart>
<figure id="fuel">Fuel burned each month</figure>
<h2 page="5">Fleet</h2>
<p><box at="301 4 150 84"><p style="CalloutFigure">Nine days</p><p style="Callout">without MV
  Marram, at the height of the season</p></box>A gearbox bearing failed on MV <i>Marram</i> on 8
  August. For nine days the Marram service was run by the smaller MV <i>Petrel</i>, which explains
  the dip in <ref to="punctuality"/>. Crews gave up rest days to keep the timetable going, and we
  refunded 640 bookings within nine days of each claim. The lessons are being dealt with under risk
  R2.</p>
<bullet>Bearings of the same type have been inspected on every vessel.</bullet>
<bullet>A spare gearbox is on order, subject to recommendation <ref to="gearbox"/>.</bullet>
<bullet>The Marram’s annual refit has been brought forward to
  <thread><on>January</on><say by="marine">The yard has offered November instead. Please
  change.</say><say by="marine">Ignore that: the November slot has gone.</say></thread>.</bullet>
<bullet>Text alerts now go to all booked passengers when a vessel is changed.</bullet>
<h1 page="6" id="costs">Costs and investment</h1>
<h2 page="6">Operating costs</h2>
<p>Costs of £6.93m were £30,000 over budget (<ref to="budget"/>). Maintenance was £125,000 over and
  crew £60,000 over, both because of the breakdown. Fuel was £120,000 under, for the reasons given
  with <ref to="fuel"/>. We have claimed part of the repair from our insurers but have taken no
  credit for it.<footnote>The claim is for £85,000, after an excess of £30,000.</footnote></p>
<caption id="budget">Operating costs against budget (£000)</caption>
<table widths="3626 1800 1800 1800" figures="1">
<head>Cost|Budget|Actual|Variance</head>
<row>Crew|2,750|2,810|(60)</row>
<row>Fuel|1,600|1,480|120</row>
<row>Maintenance|980|1,105|(125)</row>
<row>Harbour dues|720|705|15</row>
<row>Insurance|310|310|0</row>
<row>Shore and office|540|520|20</row>
<total>Total costs|6,900|6,930|(30)</total>
</table>
<small>Variance is budget less actual. Brackets mark an overspend.</small>
<h2 page="6">Capital projects</h2>
<p><box at="301 4 150 78"><p style="CalloutFigure">£1.69m</p><p style="Callout">still to be spent on
  four capital projects</p></box>We spent £615,000 on four projects in the quarter, which leaves
  £1.69m of the £3.40m approved (<ref to="capital"/>). Compass, the new booking system, went live
  for freight in September and will take passenger bookings from
  <thread><on>February</on><say by="secretary">The supplier’s letter says
  April.</say><say by="finance">That is the long-stop date. The plan is March, so please put
  March.</say><say by="secretary">Agreed.</say></thread>. The bridge refit gives each vessel a new
  radar and gyro compass.</p>
<caption id="capital">Capital projects (£000)</caption>
<table widths="3026 1500 1500 1500 1500" figures="1">
<head>Project|Approved|Spent|~|Remaining</head>
<head>^|^|Earlier|This quarter|^</head>
<row>Skerry linkspan|1,800|620|340|840</row>
<row>Compass booking system|750|365|160|225</row>
<row>Bridge refit|450|110|<thread><on>75</on><say by="finance">An invoice was missed: this should be
  95. Please carry it through the totals, the text and the call-out.</say></thread>|265</row>
<row>Shore power at Marram Quay|400|0|40|360</row>
<total>All projects|3,400|1,095|615|1,690</total>
</table>
<small>Capital spending is not part of the operating costs in <ref to="budget"/>.</small>
<h1 page="7" id="risks">Risks</h1>
<p>The register holds six risks, of which two are rated high (<ref to="register"/>). R2 has risen
  since June because of the breakdown, and R5 has fallen now that Compass is running. R4 and R6 are
  unchanged.<footnote>R3 is reviewed monthly by the Audit Committee, and R6 once a
  year.</footnote></p>
<caption id="register">Principal risks</caption>
<table widths="800 4626 2400 1200">
<head>Ref|Risk|Owner|Rating</head>
<row>R1|Skerry linkspan is not ready for the spring timetable|Head of Projects|High</row>
<row>R2|A second vessel fails in peak season|Marine Superintendent|High</row>
<row>R3|Fuel prices rise after the hedge ends in December|Financial Controller|Medium</row>
<row>R4|Too few qualified engineers apply|Head of People|Medium</row>
<row>R5|Bookings are lost in the move to Compass|Head of Projects|Low</row>
<row>R6|Silting restricts the Marram crossing at low water|Marine Superintendent|Low</row>
</table>
<small>Risks are numbered in order of rating. The full register is kept in room R4 at Marram
  Quay.</small>
<h1 page="7" id="decisions">Recommendations</h1>
<p>The Board is asked to:</p>
<item id="note">Note the results in Section <ref to="traffic"/> and the costs in Section
  <ref to="costs"/>.</item>
<item id="gearbox">Approve £140,000 for a spare gearbox, to reduce risk R2.</item>
<item id="loop">Commission a review of the Inner Loop’s winter timetable.</item>
<item id="fares">Hold fares on Marram and Skerry at their present level until April.</item>
<item id="cadets">Fund two more engineering cadets, to reduce risk R4.<footnote>Each cadet costs
  about £18,000 a year for three years.</footnote></item>
<p>Recommendations <ref to="gearbox"/> and <ref to="cadets"/> need new money. Recommendation
  <ref to="fares"/> is already assumed in the forecast, and a paper on recommendation 3 will come to
  the December meeting.</p>
<p style="Quote">Questions on this report should reach the Finance Office by <thread><on>19
  October</on><say by="secretary">Papers go out late this time. Make it 20
  October.</say></thread>.</p>
</text>
