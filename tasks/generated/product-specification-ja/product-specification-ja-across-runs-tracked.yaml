# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-across-runs-tracked
family: across_runs
document: builtin/product-specification-ja.docx
request: "Hi,\n\nWe have “出厂时的记录间隔为10分钟” in there somewhere. Make it “出厂时的记录间隔为5分钟”. Only that spot, even if the same thing comes up elsewhere. Track it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "出厂时的记录间隔为10分钟"
    with: "出厂时的记录间隔为5分钟"
