# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-landlords-answer
family: negotiation
document: builtin/tenancy-notice-ar.docx
request: |
  I've had the owner's answer on the changes from the tenant's lawyer.

  The later payment day and the quicker return of the deposit are agreed: accept them, in the
  Hebrew too. Subletting is refused: reject that clause outright, and correct any clause number
  quoted in the text that this throws out.

  On the other two we meet them part way. Leave their changes pending and put ours on top: the
  notice for leaving early is «أربعة أشهر», and the time for repairs is «أسبوعين» instead of
  «أسبوع».

  Our own change to the interest rate stays pending. In the thread about post-dated cheques, reply
  «أكّد المالك رفضه اليوم.» and resolve it. The other threads are for another day. Everything that
  you write in the text has to be tracked.
tracking: required
edits:
  - accept: {author: "محامي المستأجر", paragraph: "يبلغ بدل الإيجار الشهري"}
  - accept: {author: "محامي المستأجر", paragraph: "يُردّ التأمين"}
  - accept: {author: "محامي المستأجر", paragraph: "דמי השכירות"}
  - reject: {author: "محامي المستأجر", text: "من الباطن"}
  - replace: {find: "البند 4.6", with: "البند 4.5"}
  - replace: {find: "ثلاثة", with: "أربعة", paragraph: "إنهاء العقد بعد انقضاء"}
  - replace: {find: "أسبوع", with: "أسبوعين", paragraph: "يتحمل المؤجر إصلاح"}
  - reply: {to: "نرجو حذف هذا القيد", text: "أكّد المالك رفضه اليوم."}
  - resolve: {comment: "نرجو حذف هذا القيد"}
