<deck title="Safety induction" author="Training Department" lang="en-GB" width="720" footer="Safety induction, issue 7">
<master name="Induction" accent="1F6F8B"/>
<master name="Quiz" font="Times New Roman" accent="7030A0" paper="FBF7FF"/>
<show name="Visitors" of="cover rules walkways alarm"/>
<show name="Refresher" of="rules lifting incidents question"/>
<section name="Welcome">
  <slide name="cover" layout="Title Slide">
    <cover>Working safely at <sp>Aldermoor</sp></cover>
    <subtitle><p>Induction for new warehouse staff</p><p size="16">Allow 90 minutes, including the site walk</p></subtitle>
    <notes><p>Check that everyone has signed the register.</p><p>Introduce the Shift Safety Officer by name, and point out where they sit.</p></notes>
  </slide>
  <slide name="rules">
    <title>Five rules that never bend</title>
    <body bullet="number" appear="paragraph"><p>Wear boots and a vest <b>beyond the yellow line</b></p><p>Keep <b colour="C00000">3 metres away</b> from a moving truck</p><p>Never climb the racking</p><p>Report damage <i>before</i> you carry on</p><p>Stop any job that looks unsafe</p></body>
    <notes>Click through one at a time. Nobody has ever been disciplined for the last rule, and it is important to say so.</notes>
    <comment by="Site Manager" on="2025-03-11T14:02">Should phones be a sixth rule?<reply by="Training Lead" on="2025-03-12T09:15">They are covered on the site walk. Five is easier to remember.</reply></comment>
  </slide>
</section>
<section name="On the floor">
  <slide name="walkways" layout="Title Only">
    <title>Stay on the green walkway</title>
    <picture of="floor plan" at="36 130 400 300" alt="Plan of the racking, with the walkway along the south wall"/>
    <box at="170 352 130 30" fill="FFFFFF" size="13" shape="wedgeRectCallout" appear="whole">You are here</box>
    <box at="450 130 234 300" size="17" bullet="dot" before="6"><p>Cross only at the <b>marked gates</b> and wait for the driver to nod</p><p>Aisles 4 to 6 are closed to people on foot</p></box>
    <notes>Drivers sit sideways and cannot see to their right. The Shift Safety Officer will show this from the cab.</notes>
  </slide>
  <slide name="lifting" layout="Title Only">
    <title>How much may I lift?</title>
    <table at="36 125 648 240" widths="150 198 150 150" size="16" figures="">
      <tr><td>Zone</td><td>Height of load</td><td algn="r">Held close (kg)</td><td algn="r">At reach (kg)</td></tr>
      <tr><td down="2">Upper body</td><td>Above the shoulder</td><td>8</td><td>4</td></tr>
      <tr><td>Chest</td><td>16</td><td>9</td></tr>
      <tr><td down="2">Lower body</td><td>Waist</td><td b="1">20</td><td>12</td></tr>
      <tr><td>Below the knee</td><td>10</td><td>5</td></tr>
    </table>
    <box at="36 390 648 55" size="16">These are site limits, <u>not targets</u>. For anything heavier, ask a colleague to help or fetch a  trolley.</box>
    <comment by="Occupational Nurse" on="2025-03-14T11:47">We lowered these after the audit. The poster in the canteen still has the old ones.</comment>
  </slide>
  <slide>
    <title>Charging the trucks</title>
    <body><p>Batteries give off hydrogen (H<x baseline="-25000">2</x>) while they charge</p><p lvl="1">Keep the bay doors <b>open at all times</b></p><p lvl="1">No flames or grinding within 5 metres</p><p>Only <i>trained staff</i> may top up a bat|tery</p><p>Rinse any splash for <b>15 minutes</b>, then find a first aider</p></body>
    <notes>The eyewash station is checked monthly. Show them the tag.</notes>
  </slide>
  <slide name="incidents" layout="Title Only">
    <title>Reporting more, hurting less</title>
    <chart kind="line" unit="Reports" at="36 118 648 320" alt="Near misses and injuries over four years">
      <sheet>Year; Near misses; Injuries
        2021; 35; 22
        2022; 64; 17
        2023; 118; 11
        2024; 142; 7</sheet>
    </chart>
    <box at="36 448 648 32" size="16" algn="ctr">A near miss takes <b>two minutes</b> to report on the <x to="https://intranet.aldermoor.example/report">incident form</x></box>
  </slide>
  <slide name="alarm">
    <title>When the alarm sounds</title>
    <body><p>Leave by the <b>nearest exit</b>, not the one you came in by</p><p>Go to the assembly point in the north car park</p><p>Give your name to the Shift |Safety Officer</p><p bullet="none"/><p bullet="none" i="1" size="18">The alarm is tested every Tuesday at 10 o’clock</p></body>
    <box at="545 400 130 60" turn="12" fill="C00000" colour="bg1" b="1" size="16" shape="octagon">Do not run</box>
    <notes>The last full drill took 4 minutes. Two people went back for their coats.</notes>
  </slide>
</section>
<section name="Quiz">
  <slide name="question" layout="Title Only" master="2" enter="wipe">
    <title>You find a bent upright. What now?</title>
    <box at="90 160 540 70" fill="bg2" shape="roundRect" click="#wrong" size="20">Finish the pick, then mention it at the break</box>
    <box at="90 260 540 70" fill="bg2" shape="roundRect" click="#right" size="20">Clear the aisle and tell the Shift Safety Officer</box>
  </slide>
  <slide name="wrong" master="2" hidden="">
    <title>Not quite</title>
    <body><p>Damaged racking can fail <b>without any warning</b>, even hours later</p><p><x to="#question">Try the question again</x></p></body>
  </slide>
  <slide name="right" master="2">
    <title>That is right</title>
    <body><p>The bay will be unloaded and checked the same day</p><p>You will receive your pass after the site walk</p></body>
    <notes>Collect the signed sheets and send them to the training office by Friday.</notes>
  </slide>
</section>
</deck>
