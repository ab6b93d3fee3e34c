# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: sensors-footer-for-distributors
family: by_meaning
document: builtin/sensor-launch.pptx
tracking: either
request: >
  We're reusing this for distributors. Wherever the footer shows, it should read “Loamwise
  distributor briefing”. Only the footer for now: I'm still thinking about the cover and the rest.
edits:
  - replace: {find: Loamwise reseller briefing, with: Loamwise distributor briefing, all: true}
