import shutil

import pytest
from command_line import invoke
from run_folders import QUICK, build, page, words_of

OURS = "We wrote this ledger, not the tool’s makers"


@pytest.fixture
def rows(tmp_path):
    invoke("publish", QUICK, "--out", tmp_path / "rows")
    return tmp_path / "rows"


def claim(site, feature):
    return page(site, "pipeline-python-docx.html").get_element_by_id(f"claim-word-{feature}")


def test_published_rows_show_claimed_against_verified_with_links_to_the_tasks(rows, tmp_path):
    site = build(tmp_path / "site", rows)
    [cell] = page(site).xpath("//td[@data-label='Features verified']")
    share = invoke("ledger", "--run", rows, exit_code=1).splitlines()[1].split()[-1]
    assert words_of(cell).startswith(share) and words_of(cell).endswith("% claimed")
    assert "The tools’ makers had no part in them" in words_of(page(site))
    assert OURS in words_of(page(site, "pipeline-python-docx.html"))
    assert "Supported verified" in words_of(claim(site, "page-size"))
    link = claim(site, "comment").xpath(".//details[contains(summary, 'lost')]//@href")[0]
    assert "services-fee-under-comment" in link and (site / "suites/quick" / link).exists()
    assert not page(site, "pipeline-reference.html").xpath("//*[@id='claims']")


def test_a_ledger_that_comes_with_a_run_replaces_ours_and_its_words_stay_text(rows, tmp_path):
    loss = "<script>alert(1)</script> on `save` `<b>`"
    (rows / "python-docx" / "claims.yaml").write_text(
        f"format: 1\nname: x\nfeatures:\n  word.text: {{status: partial, losses: ['{loss}']}}"
    )
    shutil.rmtree(rows / "reference")
    site = build(tmp_path / "site", rows)
    assert OURS not in words_of(page(site, "pipeline-python-docx.html"))
    assert loss.replace("`", "") in words_of(claim(site, "text"))
    assert not claim(site, "text").xpath(".//script | .//b")
    assert "Unsupported unclaimed" in words_of(claim(site, "page-size"))
