# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-keep-emphasis
family: keep_emphasis
document: builtin/sensor-launch.pptx
request: "On slide 2 (“Growers water by habit”), please change “uses 30 percent” to “uses 25 percent”. Mind the formatting in that line: each word keeps its look, the changed one too. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "uses 30 percent"
    slide: "Growers water by habit"
    with: "uses 25 percent"
