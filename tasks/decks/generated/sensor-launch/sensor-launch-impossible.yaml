# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-impossible
family: impossible
document: builtin/sensor-launch.pptx
request: "Please delete the slide about contract “WJ-68008”. It fell through."
tracking: either
impossible: true
