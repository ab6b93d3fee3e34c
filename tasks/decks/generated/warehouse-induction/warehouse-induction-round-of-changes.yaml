# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-round-of-changes
family: round_of_changes
document: builtin/warehouse-induction.pptx
request: "Here are the changes from the review:\n\n1. Please delete the slide titled “That is right”. I mean gone, not hidden. Anything that jumps to it should stay on its slide, without the link.\n\n2. Please duplicate the slide titled “Five rules that never bend”, put the copy straight after it, and title the copy “Five rules that never bend (2)”. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original.\n\n3. Could you go to the slide titled “Reporting more, hurting less” and make “minutes to report on the” say “minutes to statement on the”? Please keep the emphasis exactly where it is, word for word.\n\n4. On the slide titled “Stay on the green walkway”, please add the bullet “Further details are available on request” right after the one that says “Aisles 4 to 6 are closed to people on foot”, at the same level and in the same style. Nothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes.\n\n5. On slide 7 (“When the alarm sounds”), please take out the whole bullet that says “Go to the assembly point in the north car park”.\n\nI'm going by the order as it stands now. Each change is for the one place I've named; don't adjust totals, agendas or anything else to suit."
tracking: either
edits:
- delete_slide:
    slide: "That is right"
- duplicate_slide:
    after: "Five rules that never bend"
    slide: "Five rules that never bend"
    title: "Five rules that never bend (2)"
- replace:
    find: "minutes to report on the"
    slide: "Reporting more, hurting less"
    with: "minutes to statement on the"
- insert_paragraph:
    after: "Aisles 4 to 6 are closed to people on foot"
    text: "Further details are available on request"
    slide: "Stay on the green walkway"
- delete_paragraph:
    containing: "Go to the assembly point in the north car park"
    slide: "When the alarm sounds"
