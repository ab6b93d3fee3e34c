# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-clause-tracked
family: insert_clause
document: builtin/commercial-lease-revised.docx
request: "Insert “The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 8 pm. No one may sleep there.” as the next numbered paragraph after the one that starts “The Rent is reviewed on the fifth”, matching it in level and format. If any cross-reference is affected, it must read correctly in the file you send back. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- insert_paragraph:
    after: "The Rent is reviewed on the fifth"
    text: "The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 8 pm. No one may sleep there."
- replace:
    find: "4.2"
    paragraph: "The Tenant may underlet the whole"
    with: "4.3"
