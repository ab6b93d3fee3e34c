# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-add-sentence-direct
family: add_sentence
document: builtin/product-specification-ja.docx
request: "At the end of the paragraph that starts “本製品は、測定を行う子機と、記録を”, please add this sentence, in the same paragraph: “子機は、通信が途絶えても１７，０００件の測定値を保持し、復旧後に古いものから順に親機へ送る。”\n\nDon't track it; nobody needs to review this. Leave the rest of the review as it stands.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "TH-40L、高精度形 TH-400 の三機種がある。"
    paragraph: "本製品は、測定を行う子機と、記録を"
    with: "TH-40L、高精度形 TH-400 の三機種がある。子機は、通信が途絶えても１７，０００件の測定値を保持し、復旧後に古いものから順に親機へ送る。"
