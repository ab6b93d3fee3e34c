<deck title="Half-year review" author="Planning Office" lang="en-GB" footer="Tarnside Buses · Half-year review · Not for publication" modern="">
<master name="Tarnside"/>
<master name="Tarnside Appendix" font="Arial" accent="5B6770" paper="F7F5F0"/>
<show name="Ten-minute version" of="cover summary journeys money decisions"/>
<section name="Opening">
  <slide name="cover" layout="Title Slide">
    <cover>Half-year review<br/><x size="28" b="0">April to September 2026</x></cover>
    <subtitle><p>Paper for the Transport Advisory Group</p><p size="16" colour="accent3">Planning Office, 22 October 2026</p></subtitle>
    <picture of="badge" at="780 30 144 108" alt="The company's roundel"/>
    <notes>Thank the Transport Advisory Group for moving the meeting. We have 40 minutes, and the decisions need at least ten of them.</notes>
  </slide>
  <slide name="agenda">
    <title>What we will cover</title>
    <body bullet="number"><p><x to="#summary">The half year in brief</x></p><p><x to="#journeys">Passengers and punctuality</x></p><p><x to="#money">Income and costs</x></p><p><x to="#decisions">Decisions for today</x></p></body>
  </slide>
  <slide name="summary">
    <title>The half year in brief</title>
    <body>
      <p>We carried <b>4.6 million passengers</b>, the most since the network was redrawn</p>
      <p>Punctuality reached <b colour="accent6">88 per cent</b> against a tar|get of 90</p>
      <p lvl="1">Roadworks on <sp>Skelgate</sp> caused about a third of late running</p>
      <p lvl="1">The Valley Link Project <i>should recover</i> most of that by spring</p>
      <p>Operating costs were <b colour="accent2">£310,000 over budget</b>, nearly all of it overtime </p>
      <p>Full results are in the <x to="https://tarnside.example/performance">monthly performance report</x></p>
    </body>
    <notes><p>Lead with the passenger record, but do not skip the overspend.</p><p>If asked: the Valley Link Project is paid for by the county, and <b>none of its costs</b> are in these figures.</p></notes>
    <comment by="Finance Manager" on="2026-10-15T09:12">Is the overspend before or after the fuel rebate?<reply by="Network Planner" on="2026-10-15T11:40">After. I can add a line to the appendix if that helps.</reply></comment>
  </slide>
</section>
<section name="Performance">
  <slide name="journeys" layout="Title Only">
    <title>Journeys grew in every month but August</title>
    <chart kind="bar" unit="Thousands" at="48 118 600 365" alt="Monthly journeys, this year and last">
      <sheet>Month; Last year; This year
        April; 702; 748
        May; 731; 790
        June; 744; 802
        July; 718; 771
        August; 690; 684
        September; 756; 823</sheet>
      <sheet>Source; Weight
        Ticket machines; 0.93
        Manual counts; 0.07</sheet>
    </chart>
    <box at="672 150 240 150" fill="bg2" shape="roundRect" size="16" appear="whole"><p b="1">Why August fell</p><p>The college closed <i>two weeks early</i> and the lake road was shut for 9 days</p></box>
    <box at="672 440 240 41" size="12" colour="accent3" fit="shape">Source: ticket machines, adjusted for several manual counts</box>
    <notes>September includes the first week of the student pass, so expect a lower figure next time.</notes>
  </slide>
  <slide layout="Title Only">
    <title>Punctuality by corridor</title>
    <table at="48 125 864 266" widths="150 264 150 150 150" size="16" figures="">
      <tr><td>Area</td><td>Corridor</td><td algn="r">Trips run</td><td algn="r">On time (%)</td><td algn="r">Complaints</td></tr>
      <tr><td down="2" b="1">Town</td><td>Hospital circular</td><td>18,400</td><td>91</td><td>42</td></tr>
      <tr><td><sp>Skelgate</sp> and station</td><td>22,150</td><td b="1" colour="C00000" fill="FBE5D6">79</td><td>137</td></tr>
      <tr><td down="3" b="1">Rural</td><td>Lake road</td><td>9,300</td><td>86</td><td>58</td></tr>
      <tr><td>Upper valley</td><td>6,|720</td><td>93</td><td>16</td></tr>
      <tr><td>Coast express</td><td>7,850</td><td>90</td><td>24</td></tr>
      <tr><td across="5" i="1" size="13">On time means no more than one minute early or five minutes late</td></tr>
    </table>
    <comment by="Operations Director" on="2026-10-16T08:05" resolved="">Please shade the worst corridor so that nobody has to hunt for it.</comment>
  </slide>
  <slide layout="Two Content">
    <title>What passengers told us</title>
    <left><p bullet="none" b="1" colour="accent6">Going well</p><p>Drivers are rated <b>helpful or very helpful</b> by most customers</p><p>Contactless payment is now usually the first choice</p><p>Evening buses feel safer</p></left>
    <right><p bullet="none" b="1" colour="accent2">Needs work</p><p>Screens at stops show the <u>wrong information</u> during diversions</p><p>Only 14 shelters have a seat</p><p>The last train is missed on Friday nights</p></right>
    <notes>The survey ran for three weeks in July and had 1,900 replies. The Transport Advisory Group approved the questions.</notes>
  </slide>
  <slide name="money" layout="Title Only">
    <title>Income and costs</title>
    <table at="48 125 520 228" widths="220 100 100 100" size="15" figures="">
      <tr><td>£ thousand</td><td algn="r">Budget</td><td algn="r">Actual</td><td algn="r">Forecast</td></tr>
      <tr><td>Fares</td><td>6,200</td><td>6,480</td><td>12,900</td></tr>
      <tr><td>County support</td><td>2,150</td><td>2,150</td><td>4,300</td></tr>
      <tr><td>Pay and overtime</td><td>5,400</td><td colour="C00000">5,690</td><td>11,250</td></tr>
      <tr><td>Fuel and power</td><td>1,300</td><td>1,270</td><td>2,600</td></tr>
      <tr><td>Maintenance</td><td>1,100</td><td>1,150</td><td>2,280</td></tr>
    </table>
    <box at="600 125 312 250" size="17" bullet="dot" before="8"><p>Fare income covers <b>most of the additional</b> spending</p><p>We are 23 drivers short, and agency staff cost half as much again</p></box>
    <box at="745 42 150 40" turn="-8" fill="accent2" colour="bg1" b="1" size="16">Unaudited</box>
  </slide>
</section>
<section name="Next steps">
  <slide layout="Title Only" enter="fade">
    <title>How the Valley Link Project rolls out</title>
    <group at="48 160 864 150" inside="0 0 720 125" alt="Three stages, from left to right">
      <box at="0 0 200 125" fill="accent1" colour="bg1" shape="roundRect"><p b="1">November</p><p size="15">Bus gate opens at the station</p></box>
      <box at="260 0 200 125" fill="accent5" colour="bg1" shape="roundRect"><p b="1">January</p><p size="15">Signals give priority at 12 junctions</p></box>
      <arrow at="200 62.5 60 0"/>
      <box at="520 0 200 125" fill="accent6" colour="bg1" shape="roundRect"><p b="1">Easter</p><p size="15">New timetable and <i>through tickets</i> begin</p></box>
      <arrow at="460 62.5 60 0"/>
    </group>
    <box at="48 350 864 60">Each stage needs a traffic order, and the county requires <b>six weeks of notice</b> for each one.</box>
    <notes>The Valley Link Project has slipped once already. Do not promise a date for the last stage.</notes>
  </slide>
  <slide name="decisions">
    <title>Decisions for today</title>
    <body at="48 120 864 300" appear="paragraph"><p>Approve a <b>recruitment bonus of £1,500</b> for qualified drivers</p><p>Keep the student pass at its present price until July</p><p>Ask officers to report on Sunday services <i>before the budget</i> is set</p></body>
    <box at="732 440 180 40" fill="bg2" shape="roundRect" size="14" click="#fleet">Fleet figures</box>
    <notes>The Transport Advisory Group can only recommend. The bonus still goes to the full board.</notes>
    <comment by="Operations Director" on="2026-10-16T08:20">The union will ask why existing drivers get nothing.</comment>
  </slide>
</section>
<section name="Appendix">
  <slide layout="Section Header" master="2"><title>Appendix</title><lead>Supporting data, for questions only</lead></slide>
  <slide name="fleet" layout="Title Only" master="2">
    <title>Buses available each morning</title>
    <chart kind="line" unit="Buses" at="48 118 864 365" alt="Buses needed and available, by quarter">
      <sheet>Quarter; Needed; Available
        Winter; 96; 101
        Spring; 98; 100
        Summer; 104; 102
        Autumn; 103; 107</sheet>
    </chart>
  </slide>
  <slide master="2" hidden="">
    <title>If asked about depot closure</title>
    <body><p>No proposal has been put to staff or to the county</p><p>The lease on the north depot has <b>18 months left</b> to run</p><p/></body>
  </slide>
</section>
</deck>
