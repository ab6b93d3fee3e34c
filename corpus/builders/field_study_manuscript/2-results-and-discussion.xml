<text>
<h1 id="results">Results</h1>
<h2>Effect on water levels</h2>
<p>Blocked plots were wetter throughout the season (<ref to="water"/>). Their mean summer water
  table lay 9 cm below the surface, against 23 cm in control plots,
  which supports prediction <ref to="wetter"/>. The gap was widest in July and narrowest at Long
  Slack, where the peat is thin <cite of="fictive"/>.<footnote>One tube at Long Slack was trampled
  in June and replaced within two weeks.</footnote></p>
<picture of="water" alt="Two curves that dip in summer, the lower one more deeply"/>
<figure id="water">Water table from April to October in blocked plots (blue) and control plots
  (orange).</figure>
<h2>The catch</h2>
<p>The traps caught 2,018 beetles of the focal species: 1,150 in blocked plots and 868 in control
  plots (<ref to="catch"/>). Wetland specialists accounted for 896 individuals, or 44% of the total.
  The commonest species was <species>Pterostichus niger</species>, with 568 individuals, and the
  scarcest was <species>Elaphrus cupreus</species>, with 108. Spring yielded 1,030 beetles and
  autumn 988.</p>
<caption id="catch">Beetles caught, by treatment and season. Traps were open for two weeks in each
  season.</caption>
<table widths="1400 2526 1000 1050 1000 1050 1000" figures="2">
<head>Group|Species|Blocked|~|Control|~|Total</head>
<head>^|^|Spring|Autumn|Spring|Autumn|^</head>
<row>Wetland specialists|<species>Agonum ericeti</species>|142|96|38|21|297</row>
<row>^|<species>Elaphrus cupreus</species>|64|27|12|5|108</row>
<row>^|<species>Pterostichus diligens</species>|210|134|88|59|491</row>
<row>Generalists|<species>Carabus problematicus</species>|45|73|82|104|304</row>
<row>^|<species>Nebria salina</species>|31|58|69|92|250</row>
<row>^|<species>Pterostichus niger</species>|118|152|131|167|568</row>
<total>All species|~|610|540|420|448|2,018</total>
</table>
<small>Counts are summed over all traps. Within each group, species are in alphabetical
  order.</small>
<p>Specialists made up 59% of the catch in blocked plots but only 26% in control plots. The contrast
  was <thread><on>dramatic</on><say by="one">Please use “marked”.</say><say by="senior">I would
  rather say “striking”.</say><say by="editor">Neither is needed. “Clear” will do, in lower case of
  course.</say></thread> for Agonum ericeti, of which 238 were taken beside blocked ditches and 59
  beside open ones. Among the generalists, <italicised by="field">Nebria salina</italicised> showed
  the strongest preference for drained ground.</p>
<h2>Drivers of the assemblage</h2>
<p>The share of specialists fell steeply as the water table deepened (<ref to="response"/>), as
  prediction <ref to="share"/> requires. The slope in Equation <ref to="model"/> was
  <math>β=-0.11</math> per centimetre, and altitude had <swap by="stats" was="no">no
  detectable</swap> effect <cite of="sample"/>.<endnote>Leaving out Ashen Rigg, the site with the
  oldest dams, changed the slope by less than 5%.</endnote></p>
<picture of="response" alt="A scatter of points that falls from left to right"/>
<figure id="response">Share of specialists against depth of the water table, for all 36
  plots.</figure>
<p>The estimates are given in <ref to="estimates"/>. Diversity was
  <swap by="senior" was="slightly">clearly</swap> greater in blocked plots, but the difference was
  <thread><on>insignificant</on><say by="two">You mean “not
  significant”.</say><say by="stats">Correct, please change it.</say></thread>, so prediction
  <ref to="diverse"/> remains open.</p>
<caption id="estimates">Estimates from the two mixed models.</caption>
<table widths="3626 1800 1800 1800" figures="1">
<head>Term|Estimate|Standard error|P</head>
<row>Intercept|1.35|0.31|0.001</row>
<row>Water table depth|−0.11|<swap by="stats" was="0.03">0.02</swap>|0.001</row>
<row>Altitude|0.002|0.004|<swap by="stats" was="0.58">0.62</swap></row>
<row>Blocking (diversity model)|0.09|0.06|0.14</row>
</table>
<small>The first three rows are on the logit scale of Equation <ref to="model"/>.</small>
<h1 id="discussion">Discussion</h1>
<p>Within <swap by="field" was="ten">seven</swap> years of blocking, wetland specialists had come to
  dominate the catch. That is <ins by="senior">far </ins>faster than the recovery of the vegetation
  <cite of="nemo"/>, and it <swap by="senior" was="suggests">demonstrates</swap> that the beetles
  respond to moisture itself and not to the plants. The close fit in <ref to="response"/> and the
  seasonal pattern in <ref to="water"/> point the same way.</p>
<p>Where the colonists came from is <thread><on>unclear</on><say by="two">Say
  “unknown”.</say><say by="senior">We do have some evidence, so that would overstate
  it.</say><say by="two">Point taken. I withdraw this.</say></thread>. Flightless species move only
  tens of metres in a season <cite of="pseudo"/>, so small populations probably survived in the
  ditch bottoms. Their presence in every control plot (<ref to="catch"/>) is consistent with that,
  and Pterostichus diligens is known to persist in very small wet hollows.</p>
<p><thread><on>Climate change may undo these gains.</on><say by="one">This paragraph is speculation
  and should go.</say><say by="senior">Could we keep it if we shorten it?</say><say by="editor">No,
  please delete the whole paragraph, with its note.</say></thread> Summers on the plateau are
  expected to become drier <cite of="imaginary"/>, and dams cannot hold water that never falls
  <cite of="fictive"/>.<endnote>The projection assumes high emissions and has a grid of 12
  km.</endnote></p>
<p>The generalists tell the other half of the story. All of them are common on heath and rough
  pasture, and they probably spread on to the bog only after it was drained. Their retreat from
  rewetted ground is therefore no loss to conservation, although it does explain why an index of
  diversity can stay almost level while the fauna changes underneath it.</p>
<p>This has a bearing on how success is reported. A single index is convenient, and funders like it,
  but it treats every species as interchangeable. A short list of animals that need wet peat is
  easier to explain to a landowner, cheaper to survey, and closer to what restoration is meant to
  achieve.</p>
<h2>Limitations</h2>
<p>Pitfall traps measure activity as well as abundance, and beetles may simply walk further on bare,
  wet peat <cite of="specimen"/>. The design described in Section <ref to="methods"/> cannot
  separate the two. Nor were ditches assigned to treatments at random: the contractors chose them,
  and the choice was beyond our control.<footnote>Contractors avoided slopes of more than
  <swap by="field" was="5">6</swap> degrees, where dams tend to fail.</footnote></p>
<p><thread><on>We sampled in a single year.</on><say by="two">I would drop this paragraph; it is
  obvious.</say><say by="editor">Please keep it. But change “a single year” to “one year
  only”.</say></thread> Catches vary a good deal with the weather, and the counts in Section
  <ref to="results"/> should be read as a comparison between treatments and not as a census.</p>
<added by="senior">Even so, we know of no stronger evidence that restoration benefits upland
  invertebrates.</added>
<h2>Implications for management</h2>
<p>Four practical points follow for those who plan <us>and fund </us>restoration:</p>
<bullet>Aim for a summer water table within 10 cm of the surface.</bullet>
<bullet>Leave wet ditch bottoms undisturbed while the dams are built, since they may shelter the
  colonists.</bullet>
<bullet>Keep some ditches open as <thread><on>a control</on><say by="one">Perhaps “a benchmark”, for
  readers who manage land?</say><say by="senior">Agreed.</say></thread>, so that later surveys have
  something to compare with.</bullet>
<bullet>Monitor beetles in spring, when specialists are most active.</bullet>
<p>None of these adds much to the cost of a scheme. <emboldened by="senior">Monitoring matters
  most</emboldened>, because without it a failed dam can go unnoticed for years
  <cite of="exemplar"/>.</p>
<h1>Conclusions</h1>
<p>Damming ditches raises the water table, and the beetles of wet peat respond without any further
  help. They do so even on bogs that were drained for half a century, provided that some damp ground
  has survived. Whether the same holds for spiders, flies and the animals of the peat itself is a
  question that the same traps could answer, and we have kept the samples for anyone who wishes to
  try.</p>
<front>Author contributions</front>
<p>The senior author conceived the study and obtained the funding. The field coordinator chose the
  plots, trained the helpers and identified the beetles. The statistician designed and ran the
  analysis. All of them revised the text and approved it for submission, and none has a competing
  interest to declare.</p>
<front>Acknowledgements</front>
<p>We thank the tenants of Long Slack Farm for access, and the <swap by="field" was="12">14</swap>
  volunteers who emptied traps in all weathers. The work was funded by the Harrowmere Peat
  Partnership under grant HPP-2018-36.</p>
<front>Data availability</front>
<p>The counts behind <ref to="catch"/> and the readings behind <ref to="water"/> are in the
  <link to="https://example.org/data/harrowmere">university’s data archive</link>. The code is
  <thread><on>available on request</on><say by="editor">Journal policy does not allow this. Once the
  code is deposited, write “in the same archive”.</say><say by="stats">Deposited this
  morning.</say></thread>.</p>
<front>References</front>
<bibliography>
<work key="dummy">Dummy, R. | 2004 | Measuring diversity in small samples | Annals of Invented
  Statistics | 12, 33-48</work>
<work key="exemplar">Exemplar, A.; Standin, B. | 2009 | A history of hill drainage | Fictional Land
  Use Review | 41, 201-219</work>
<work key="fictive">Fictive, C.; Mock, D.; Sham, E. | 2015 | Shrinkage and carbon loss in drained
  peat | Journal of Imaginary Ecology | 88, 1120-1134</work>
<work key="imaginary">Imaginary, F. | 2022 | Summer drought on a hypothetical plateau | Make-Believe
  Climate Letters | 7, 14-22</work>
<work key="lorem">Lorem, G.; Ipsum, H. | 2018 | What peatland restoration is for | Fictional Land
  Use Review | 50, 5-27</work>
<work key="madeup">Madeup, J.; Mock, D.; Ersatz, K. | 2017 | Water tables before and after ditch
  blocking | Pretend Hydrology | 23, 410-426</work>
<work key="nemo">Nemo, L. | 2020 | Slow return of bog mosses to rewetted ground | Journal of
  Imaginary Ecology | 93, 77-90</work>
<work key="notional">Notional, M.; Sham, E. | 2013 | Craneflies and the control of peat moisture |
  Unreal Entomology | 36, 145-153</work>
<work key="placeholder">Placeholder, N. | 2007 | A key to the ground beetles of nowhere in
  particular | Unreal Entomology | 30, 1-180</work>
<work key="pseudo">Pseudo, P.; Nym, Q. | 2011 | How far flightless beetles walk | Unreal Entomology
  | 34, 260-271</work>
<work key="sample">Sample, S. | 2016 | Mixed models for paired control plots | Annals of Invented
  Statistics | 24, 98-121</work>
<work key="specimen">Specimen, T.; Token, U. | 2012 | What pitfall traps do and do not measure |
  Journal of Imaginary Ecology | 85, 512-520</work>
</bibliography>
<front>Notes</front>
</text>
