<text>
<header>Ditch blocking and ground beetles<tab/>JIE-2026-0412, first revision</header>
<footer>Confidential: for peer review only<tab/>Page <page/></footer>
<title>Ditch blocking brings wetland ground beetles back to drained upland peat</title>
<subtitle>Upland Ecology Group, University of Nether Example</subtitle>
<p align="center">Submitted to the <i>Journal of Imaginary Ecology</i> as a research
  article<footnote>An earlier version was presented at the Harrowmere Peatland Forum in November
  2024.</footnote></p>
<front>Abstract</front>
<p>Drainage ditches have been dammed across much of the uplands, yet little is known of how
  invertebrates respond. We compared ground beetles in blocked and control plots at four sites on
  <sp>Harrowmere</sp> Moss, using 180 pitfall traps in 36 plots. We caught 2,018 beetles of six
  focal species. Wetland specialists made up 59% of the catch in blocked plots and 26% in control
  plots. The summer water table stood <swap by="stats" was="12">14</swap> cm higher beside blocked
  ditches, and <thread><on>proves</on><say by="two">An observational study proves nothing. Please
  replace “proves” with “appears”.</say><say by="senior">Fair. Will do.</say></thread> to be the
  main influence on the specialists. Blocking <swap by="senior" was="can restore">restores</swap> a
  characteristic fauna within a decade.</p>
<p><b>Keywords:</b> blanket bog, <sp>Carabidae</sp>, pitfall trapping, restoration, water table</p>
<h1>Introduction</h1>
<p>Between the 1950s and the 1980s, open ditches were cut through most of the region’s blanket bog
  in the hope of improving the grazing <cite of="exemplar"/>. The grazing barely improved, but the
  peat dried, shrank and began to lose carbon <cite of="fictive lorem"/>. Landowners are now paid to
  undo the work, usually by building peat dams at short intervals along each ditch.<endnote>Payments
  were £4.20 per metre of ditch when the first site was blocked.</endnote></p>
<p>The hydrological effects of blocking are <swap by="senior" was="reasonably well">well</swap>
  understood. Water tables rise within months, and peak flows fall, which has made the practice
  popular as a means of flood control <cite of="madeup"/>. Bog mosses follow more slowly
  <cite of="nemo"/>. Animals have had <del by="field">very </del>much less attention, and most of
  that has gone to breeding waders, whose numbers depend as much on predator control as on the state
  of the peat.</p>
<p>The gap matters because schemes are increasingly judged by their wildlife. A funder who asks
  whether a bog has recovered is usually shown a graph of water levels and a photograph of moss.
  Neither says whether the animals that once lived there have come back, or whether any were left
  nearby to do so.</p>
<p>Craneflies are the one exception. Their larvae die in dry peat, and adults emerge in greater
  numbers beside dammed ditches <cite of="notional"/>. Because wader chicks eat craneflies, that
  result is often quoted as if it held for every invertebrate <cite of="lorem"/>.<endnote>We found
  the claim, without a source, in five of nine regional restoration plans.</endnote></p>
<p>Ground beetles suit a broader test. They are <thread><on>easy to catch</on><say by="one">Too
  casual. I suggest “readily sampled”.</say></thread>, their habitat preferences are well
  documented, and several species live only on wet peat <cite of="placeholder"/>. Many of those
  cannot fly, so their return to a rewetted bog is <ins by="senior">by no means </ins><del by="senior">not </del>assured.
  We tested three predictions:</p>
<item id="wetter">The summer water table is higher in blocked plots than in control plots.</item>
<item id="diverse">Diversity is greater in blocked plots.</item>
<item id="share">Wetland specialists form a larger share of the catch where the water table is
  high.</item>
<h1 id="methods">Methods</h1>
<h2>Study sites</h2>
<p>Harrowmere Moss is a plateau of blanket bog that receives about
  <swap by="field" was="1,600">1,750</swap> mm of rain a year.<footnote>Mean for 1991-2020 at the
  gauge at Long Slack Farm, 2 km east of the plateau.</footnote> We worked at four sites
  (<ref to="sites"/>), each of which has both dammed and open ditches. Ashen <sp>Rigg</sp> was
  blocked first and Long Slack, which drains into Long Slack Beck, is the highest. The sites span
  altitudes of 365-455 m and peat depths of 1.8-3.4 m. All are grazed <ins by="field">lightly </ins>by
  sheep<ins by="field">, and none has been burnt since <del by="senior">at least </del>2005</ins>.</p>
<caption id="sites">The four study sites. Half of the plots at each site were control
  plots.</caption>
<table widths="2126 1400 1500 1500 1250 1250" figures="1">
<head>Site|Altitude (m)|Peat depth (m)|Year blocked|Plots|Traps</head>
<row>Ashen Rigg|410|2.1|2016|8|40</row>
<row>Corrie Flow|365|3.4|<swap by="field" was="2017">2018</swap>|12|60</row>
<row>Long Slack|455|1.8|2019|6|30</row>
<row>Tarn Head|390|<thread><on>2.7</on><say by="field">This is the old probe survey. It should be
  2.9.</say><say by="stats">The cores give 3.6, and the cores are what we analysed. Use that, and
  check the range quoted in the text.</say><say by="field">Yes, go with the
  cores.</say></thread>|2019|10|50</row>
<total>All sites|~|~|~|36|180</total>
</table>
<small>Peat depth is the mean of ten measurements per site. Long Slack was surveyed a year after the
  others.</small>
<p>The vegetation is much the same everywhere. Heather and cotton grass dominate the drier ground,
  with bog mosses in the hollows and rushes along the older ditches. The ditches themselves are
  about half a metre deep and follow the contours, so that each one intercepts water from the slope
  above it. The dams were built from peat dug on the spot and capped with turf.</p>
<h2>Beetle sampling</h2>
<p>Each plot held a line of five pitfall traps, set 2 m apart at right angles to the ditch
  (<ref to="layout"/>). A trap was a plastic cup, <swap by="field" was="70">75</swap> mm across,
  part filled with propylene glycol and covered with mesh to keep out lizards and shrews
  <cite of="specimen"/>. Traps were open for <thread><on>two weeks</on><say by="two">Give this in
  days: “14 days”.</say><say by="field">It was really 15, as we always lifted them the morning
  after.</say><say by="editor">Then please put “15 days”, here and wherever else the trapping period
  is given.</say></thread> in spring and again in autumn of 2023.<footnote>Traps at Corrie Flow
  flooded once in autumn, and were reset for a further two weeks.</footnote></p>
<picture of="layout" alt="A line of five traps running away from a dammed ditch"/>
<figure id="layout">Layout of a plot. Circles are traps, and bars across the ditch are
  dams.</figure>
<p>Adults were identified to species with a standard key <cite of="placeholder"/>. For quality
  control, a second person checked one sample in ten. We analysed the six species that were caught
  at every site, and classed each as a wetland specialist or a generalist before looking at the
  counts.<endnote>A further 11 species, together 73 individuals, were too scarce to analyse. Most
  came from Long Slack.</endnote></p>
<added by="field">Voucher specimens of every species are held in the university’s
  collection.</added>
<h2>Measuring the water table</h2>
<p>We sank a perforated tube at the centre of each plot and read it every two weeks from April to
  October. Depth below the surface, <math><sub>d|t</sub></math>, was averaged over the
  <math>n</math> summer readings to give one value for each plot <cite of="madeup"/>:</p>
<equation id="depth">D=<frac>1|n</frac><sum>t=1|n|<sub>d|t</sub></sum></equation>
<p>Readings taken within a day of heavy rain were left out of Equation <ref to="depth"/>, because
  the tubes fill faster than the peat around them.<footnote>Heavy rain means more than 20 mm in 24
  hours.</footnote></p>
<h2>Describing diversity</h2>
<p>We described the assemblage in each plot by the Shannon index, where <math><sub>p|i</sub></math>
  is the share of the catch that belongs to species <math>i</math> <cite of="dummy"/>:</p>
<equation id="shannon">H=-<sum>i=1|S|<sub>p|i</sub><op>ln</op><sub>p|i</sub></sum></equation>
<p>The index in Equation <ref to="shannon"/> is sensitive to small catches, so we pooled the five
  traps and both seasons.<endnote>Rarefying to the smallest catch gave the same ranking of
  plots.</endnote> Evenness follows from it directly:</p>
<display>J=<frac>H|<op>ln</op>S</frac></display>
<h2>Statistical analysis</h2>
<p>We modelled the share of specialists, <math>q</math>, with a
  <swap by="stats" was="linear">binomial</swap> mixed model, with a random intercept
  <math><sub>u|j</sub></math> to control for differences among sites <cite of="sample"/>:</p>
<equation id="model"><op>ln</op><frac>q|1-q</frac>=α+βD+γA+<sub>u|j</sub></equation>
<cut by="stats">Terms were dropped one at a time until all that remained were significant.</cut>
<p>Here <math>D</math> comes from Equation <ref to="depth"/> and <math>A</math> is altitude. A
  second model had the index from Equation <ref to="shannon"/> as its response. We inspected
  residual plots for both<ins by="stats">, and found no sign of overdispersion</ins>. All tests were
  <thread done="yes"><on>two-sided</on><say by="one">I would write
  “two-tailed”.</say><say by="editor">The journal prefers “two-sided”. No change
  needed.</say></thread>.</p>
</text>
