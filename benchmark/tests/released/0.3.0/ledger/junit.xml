<testsuite>
  <testcase name="test_bold_survives"/>
  <testcase name="test_bold_is_seen"/>
  <testcase name="test_comment_text"/>
</testsuite>
