<text>
<newpage/>
<front>Annex: the applicant’s file notes</front>
<p>These notes are a record, kept in date order and never altered. Where two disagree, the later one
  is right.</p>
<p><b>14 September 2026. </b>Everyone calls us the Tool Library, but the constitution says Brook
  Lane Tool Library and Workshop. We began as an unincorporated association on 2 May 2019 and were
  registered as a charitable incorporated organisation on 17 June 2022, number EX-40417. There are
  seven trustees.</p>
<p><b>5 October 2026. </b>The accounts for the year to 31 March 2026 show receipts of £58,300. That
  includes a loan of £6,000 for the roof, and donated tools valued at £3,500. This year we expect
  about £61,000. The Foundation gave us £1,800 for shelving, in a grant that ended on 30 November
  2023, and then £4,750 for the repair table, which ended on 31 August 2025.</p>
<p><b>26 October 2026. </b>Invitation to apply received, reference NF-27-0183. The project will run
  for exactly two years from its start date. We plan 40 sessions in the first year and 50 in the
  second, with 12 places at each, at the Scout hut in <sp>Brookside</sp> ward. Some sessions will be
  just for people over 65, some for people aged 16 to 24, and some for unpaid carers. Jobseekers are
  welcome at any of them.</p>
<p><b>16 November 2026. </b>The trustees agreed this summary: “Weekly workshops where neighbours
  learn to repair household goods and borrow the tools to finish the job at home.” They put off
  approving the application until the venue is settled. Two trustees retired and one joined. We do
  not want any more newsletters.</p>
<p><b>30 November 2026. </b>The Scout hut is not free. Sessions will be at the Old Dye Works in
  Tannery ward, apart from one a month at <sp>Millfield</sp> school. Neither needs any building
  work, but there are only benches for 10 people at a session. The start moves to 1 June 2027. The
  lunch club already serves the over-65s, so we have dropped their separate sessions.</p>
<p><b>7 December 2026. </b>The Foundation says that its invitation had a misprint, and our reference
  is NF-27-0138. The Treasurer takes over from the Secretary as main contact, at
  treasurer@example.org. Letters should still go to 4 Brook Lane. The dearest tool on our list is a
  pillar drill at £540.</p>
<p><b>14 December 2026. </b>The trustees approved the application at tonight’s meeting, with
  “Weekly” changed to “Friendly” in the summary, since we shall not meet every week. A supplier has
  offered the same drill for £465, and we shall buy that one and spend the difference on spares.
  Nothing else costs more than £300.</p>
</text>
