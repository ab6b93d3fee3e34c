"""Projects a .docx into a record, from the grader's model of it."""
