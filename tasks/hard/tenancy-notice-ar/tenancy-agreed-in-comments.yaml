# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-agreed-in-comments
family: comments_ask
document: builtin/tenancy-notice-ar.docx
request: |
  أرجو تنفيذ ما اتفق عليه الطرفان في التعليقات المفتوحة، مع تعقّب التغييرات، وتعديل الملخص العبري
  ليطابق النص العربي في هذه النقاط. بعد ذلك ضع علامة «تم الحل» على كل نقاش أدّى إلى تعديل، واترك
  غيره كما هو. لا حاجة إلى كتابة ردود، ولا تبتّ في التغييرات المعلّقة.
tracking: required
edits:
  - replace: {find: "ثلاثين", with: "خمسة وأربعين", paragraph: "أن يبلغنا بقبوله"}
  - replace: {find: "30", with: "45", paragraph: "על השוכר להשיב"}
  - replace: {find: "24 ساعة", with: "48 ساعة"}
  - replace: {find: "של 24", with: "של 48"}
  - resolve: {comment: "نحتاج إلى خمسة"}
  - resolve: {comment: "نقترح 72"}
