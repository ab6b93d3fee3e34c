# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-impossible
family: impossible
document: builtin/sensor-launch.pptx
request: "Please delete the slide about contract “KX-63437”. It fell through.\n\nNo rush, tomorrow morning is fine."
tracking: either
impossible: true
