# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-rename-premises-and-deposit
family: rename_lookalikes
document: builtin/tenancy-notice-ar.docx
request: |
  طلب المستشار القانوني توحيد مصطلحين في الإشعار كله، بما فيه رأس الصفحة والحواشي والقسيمة، مع
  تعقّب التغييرات:

  - «الوحدة» حيث يُقصد بها المكتب المؤجَّر تصبح «العين المؤجرة».
  - «التأمين» حيث يُقصد به المبلغ المودَع لدى المؤجر يصبح «الضمان»، والنكرة منه «ضمانًا».

  تبقى الحروف المتصلة بالكلمة وتُكتب وفق قواعد الإملاء. وما جاء من اللفظين بمعنى آخر فلا يُمسّ،
  وكذلك صيغة الجمع والملخص العبري والتعليقات.
tracking: required
edits:
  - replace: {find: "الوحدة", with: "العين المؤجرة", story: "header"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "ويشار إليه فيما يلي"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "مساحة الوحدة"}
  - replace: {find: "للوحدة", with: "للعين المؤجرة"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "من إعادة الوحدة"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "مكتبًا للنشر"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "حتى مدخل"}
  - replace: {find: "بالوحدة", with: "بالعين المؤجرة"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "لمندوب المؤجر"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", story: "footnote"}
  - replace: {find: "والوحدة", with: "والعين المؤجرة"}
  - replace: {find: "الوحدة", with: "العين المؤجرة", paragraph: "نقبل تجديد"}
  - replace: {find: "تأمينًا", with: "ضمانًا"}
  - replace: {find: "التأمين", with: "الضمان", paragraph: "يُردّ التأمين"}
  - replace: {find: "التأمين", with: "الضمان", paragraph: "أن يعدّ التأمين"}
  - replace: {find: "للتأمين", with: "للضمان"}
  - replace: {find: "التأمين", with: "الضمان", paragraph: "النص العربي هو المعتمد"}
allowed:
  - replace: {find: "تأمينًا", with: "ضماناً"}
