import pytest

from unscathed import UnscathedError
from unscathed.user_files.text import read_json, read_text, read_toml


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    (path := tmp_path / "file").write_bytes(f"a = 'é契'{line_end}b = 1{line_end}".encode(encoding))
    assert read_text(path) == "a = 'é契'\nb = 1\n"
    assert read_toml(path) == {"a": "é契", "b": 1}


@pytest.mark.parametrize("read", [read_text, read_toml, read_json])
def test_a_legacy_encoding_is_refused_with_its_line(tmp_path, read):
    (path := tmp_path / "file").write_bytes("one\r\ncafé\r\n".encode("cp1252"))
    with pytest.raises(UnscathedError, match="file:2: this is not UTF-8 text"):
        read(path)


@pytest.mark.parametrize("ending", ["", "\n"])
@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("reason = “signed”", "curly quotes"),
        ('reason\u00a0= "signed"', "no-break space"),
        (r'path = "C:\Users\docs"', "single quotes"),
        ("fail-on: warning", "key = value"),
        ("fail-on = warning", "put text in quotes"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_in_toml_is_explained(tmp_path, line, advice, ending):
    (path := tmp_path / "file").write_text(f"format = 1\n{line}{ending}", encoding="utf-8")
    with pytest.raises(UnscathedError, match=advice):
        read_toml(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"a": {"b": 1, "b": 2}}', "`b` is given twice"), ('{\n"a": }', "line 2"), ("", "line 1")],
)
def test_json_that_is_damaged_or_has_two_readings_is_refused(tmp_path, text, cause):
    (path := tmp_path / "file").write_text(text)
    with pytest.raises(UnscathedError, match=cause):
        read_json(path)
