<deck title="Reseller briefing" author="Product Marketing" lang="en-US" footer="Loamwise reseller briefing" modern="">
<master name="Loamwise" font="Arial" accent="2F7D4F"/>
<slide layout="Title Slide">
  <cover>Meet the Furrow Sense Platform</cover>
  <subtitle><p>Reseller briefing for the <b>2027 season</b></p></subtitle>
  <picture of="hills" at="660 370 240 135" crop="25" alt="Green hills under a low sun"/>
  <notes>Ask who has already sold soil probes. Most of the room will have, and most will have had returns.</notes>
</slide>
<slide enter="fade">
  <title>Growers water by habit</title>
  <body at="48 120 540 365"><p>A typical orchard uses <b colour="accent1">30 percent more water</b> than its trees can take up</p><p>Hand readings are taken <i>once a week</i>, usually in the same corner</p><p>Pumping costs have doubled in 6 years</p></body>
  <picture of="hills" at="612 135 300 225" alt="An orchard valley in summer"/>
  <box at="612 365 300 24" size="11" i="1" colour="7F7F7F" fit="shape">Trial site in its second summer</box>
  <notes><p>The water figure comes from our own trial, so say so.</p><p>Do not name the Furrow Sense Platform yet. Let them state the problem first.</p></notes>
</slide>
<slide name="how" layout="Title Only">
  <title>From root to phone in three steps</title>
  <group at="60 150 840 170">
    <group at="60 150 520 170" inside="0 0 520 170">
      <box at="0 0 220 170" fill="E2F0D9"><p b="1" size="20">Probe</p><p size="15">Reads moisture at <b>four depths</b> every 15 minutes</p></box>
      <box at="300 0 220 170" fill="E2F0D9"><p b="1" size="20">Gateway</p><p size="15">Collects data from up to 200 probes by radio</p></box>
      <arrow at="220 85 80 0"/>
    </group>
    <box at="680 150 220 170" fill="accent1" colour="bg1"><p b="1" size="20">App</p><p size="15">Shows <i>which block</i> to water tonight</p></box>
    <arrow at="580 235 100 0"/>
  </group>
  <box at="60 360 840 50" appear="whole" size="20" algn="ctr">No trenching, no wiring and <b u="sng">no cell coverage</b> required in the field</box>
</slide>
<slide>
  <title>What is new this season</title>
  <body fit="92.5">
    <p>The battery now lasts <b>five full seasons</b> and can be changed without lifting the probe out of the ground</p>
    <p>Salinity is measured alongside moisture, at no additional charge</p>
    <p lvl="1">Important for growers who draw from coastal wells</p>
    <p lvl="1">Readings are corrected for soil temperature</p>
    <p>Frost alerts are sent by text message as well as in the app, to as many as 8 people on each farm</p>
    <p>The Furrow Sense Platform now talks to <x to="https://loamwise.example/valves">most valve controllers</x>, so a plan can run overnight with nobody on site</p>
    <p lvl="1">Older controllers need the <x font="Courier New">LW-R2</x> relay</p>
    <p>Reports export straight into the water district’s annual form</p>
    <p>Spanish and Portuguese are included in every account</p>
  </body>
  <comment by="Sales Director" on="2026-11-03T15:30">This one is crowded. Can anything go?<reply by="Product Manager" on="2026-11-04T08:10">Resellers asked about every one of these last year.</reply></comment>
</slide>
<slide name="trial" layout="Title Only">
  <title>Trial farms used less water</title>
  <chart kind="bar" unit="Inches applied" at="48 118 620 365" alt="Water applied by crop, before and with probes">
    <sheet>; Before; With probes
      Almonds; 48.5; 39.2
      Cherries; 36; 29.5
      Grapes; 24.4; 18.1
      Walnuts; 44; 37.6</sheet>
  </chart>
  <box at="700 170 200 200" fill="accent4" shape="ellipse" turn="10" colour="bg1"><p size="32" b="1">19%</p><p size="15">average saving</p></box>
  <notes>Eleven farms, two seasons. Yields were flat, which is the point: same crop, smaller bill.</notes>
</slide>
<slide name="prices" layout="Title Only">
  <title>Kits and prices</title>
  <table at="48 125 864 252" widths="234 130 150 170 180" size="16" figures="">
    <tr><td>Kit</td><td algn="r">Probes</td><td algn="r">Acres</td><td algn="r">List price ($)</td><td algn="r">Your margin (%)</td></tr>
    <tr><td b="1">Starter</td><td>6</td><td>40</td><td>2,400</td><td>20</td></tr>
    <tr><td b="1">Orchard</td><td>18</td><td>150</td><td>6,300</td><td>24</td></tr>
    <tr><td b="1">Estate</td><td>50</td><td>500</td><td>15,|800</td><td colour="accent1" b="1">28</td></tr>
    <tr><td b="1">Research</td><td>12</td><td>10</td><td>5,200</td><td>15</td></tr>
    <tr><td b="1">Cooperative</td><td across="4" algn="ctr" i="1">Quoted case by case</td></tr>
  </table>
  <box at="48 440 864 30" size="14">Every kit includes <b>12 months</b> of the Furrow Sense Platform. See <x to="#trial">the trial results</x> for payback.</box>
  <comment by="Finance Partner" on="2026-11-05T10:02">Margins are not final until the freight contract is signed.</comment>
</slide>
<slide layout="Title Only">
  <title>Where to start the conversation</title>
  <box at="-45 275 280 34" turn="-90" algn="ctr" size="16" b="1">Cost of water</box>
  <group at="130 130 760 330" inside="0 0 380 165">
    <box at="0 0 186 80" fill="FFF2CC" size="16">Small and dry: offer a <b>free site visit</b> first</box>
    <box at="194 0 186 80" fill="C5E0B4" size="16">Large and dry: <b>call these growers</b> this month</box>
    <box at="0 85 186 80" fill="F2F2F2" size="16">Small and wet: send the newsletter</box>
    <box at="194 85 186 80" fill="FFF2CC" size="16">Large and wet: lead with <i>frost alerts</i> instead</box>
  </group>
  <box at="130 464 760 30" algn="ctr" size="16" b="1">Size of farm</box>
</slide>
<slide layout="Two Content">
  <title>Who does what</title>
  <left><p bullet="none" b="1">You</p><p bullet="tick">Survey the site and choose the kit</p><p bullet="tick">Install within <b>10 working days</b> of the order</p><p bullet="tick">Take the first support call</p></left>
  <right><p bullet="none" b="1">Our Field Support Team</p><p bullet="tick">Trains two of your staff for free</p><p bullet="tick">Replaces a failed probe <i>without asking</i> for it back</p></right>
  <notes>The Field Support Team is four people. Be honest that replies are slower in April.</notes>
</slide>
<slide>
  <title>Before you leave</title>
  <body><p>Book a demonstration kit with the Field Support Team</p><p>Register your first <b>three customers</b> at <x to="https://partners.loamwise.example/">the partner portal</x></p><p>Orders placed by January 31 ship free</p></body>
  <picture of="badge" at="792 390 120 90" alt="Certified reseller badge" click="#prices"/>
</slide>
</deck>
