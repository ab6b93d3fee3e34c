"""Emphasis and styles."""

import re
from collections.abc import Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import Candidate, is_revised
from unscathed.tasks.generate.phrases import Phrase
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.survey import Survey, shuffled
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.names import W

_EMPHASES = {"bold": ("b", "bCs"), "italic": ("i", "iCs"), "underline": ("u",)}
_FOR_PROSE = re.compile(r"quot|body|block|indent|note\b|text|plain|spacing|paragraph")
_FOR_OTHER_PLACES = re.compile(r"foot|end|annotation|comment|balloon|table|head|macro|toc|again")
_NOT_FORMATTING = ("style", "bidi", "rtl", "cs", "lang.", "noProof", "rFonts.hint")


def emphasise(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    emphasis = draw.random.choice(list(_EMPHASES))

    def lacks_it(phrase: Phrase) -> bool:
        atoms = phrase.candidate.atoms_in(phrase.span)
        looks = [survey.run_look(phrase.candidate, atom) for atom in atoms]
        values = {each.get(key, "0") for each in looks for key in _EMPHASES[emphasis]}
        return phrase.stands_alone and values <= {"0", "none"} and not any(map(is_revised, atoms))

    # A table's style may give a cell the emphasis already.
    prose = (each for each in survey.body if len(each.text) > 20 and not _is_in_table(each))
    for phrase in draw.unique_phrases(prose, lacks_it):
        if not survey.is_heading(phrase.candidate) and language.has_one_direction(phrase.old):
            edit = edits.FormatText.model_validate({"find": phrase.old, emphasis: True})
            yield Proposal((edit,), emphasis, {"words": phrase.old})


def apply_style(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    styles = shuffled(_prose_styles(survey), draw.random)
    prose = (each for each in survey.body if len(each.words) > 5 and not _is_in_table(each))
    for candidate in survey.sample(prose if styles else (), draw.random):
        own = str(survey.paragraph_look(candidate)["style"])
        name = next((shown for key, shown in styles if _differ(survey, key, own)), None)
        if name and _is_only_styled(survey, candidate) and (where := survey.pointer(candidate)):
            edit = edits.SetStyle(containing=where.quote, style=name)
            yield Proposal((edit,), "apply_style", {"where": where, "style": name})


def _prose_styles(survey: Survey) -> Iterator[tuple[str, str]]:
    """Those that bring no number and no entry in the contents, by key and by the name shown."""
    sheet = survey.side.styles
    for key, style in sheet.styles.items():
        name = style.element.find(W.name)
        is_offered = next(style.element.iterchildren(W.hidden, W.semiHidden), None) is None
        is_for_prose = _FOR_PROSE.search(key) and not _FOR_OTHER_PLACES.search(key)
        if style.type == "paragraph" and is_offered and is_for_prose and name is not None:
            sets = sheet.resolved("paragraph", key)
            is_inert = "numPr.numId" not in sets and sets.get("outlineLvl", "9") == "9"
            is_shown = "vanish" not in sheet.resolved("run", key)
            shown = name.get(W.val, "")
            is_own = (
                key != sheet.default_names.get("paragraph") and f"{key} (again)" not in sheet.styles
            )
            if is_inert and is_shown and is_own and language.is_quotable(shown):
                yield key, shown


def _differ(survey: Survey, style: str, other: str) -> bool:
    resolved = survey.side.styles.resolved
    return any(resolved(kind, style) != resolved(kind, other) for kind in ("paragraph", "run"))


def _is_only_styled(survey: Survey, candidate: Candidate) -> bool:
    """Word clears some direct formatting when a style is applied, and other editors keep it."""
    direct = [key for atom in candidate.atoms for each in atom.formats for key in each.properties]
    is_bare = all(key.startswith(_NOT_FORMATTING) for key in direct) and not candidate.has_changes
    is_listed = survey.side.level(candidate.mark.formats[0].properties).display
    return is_bare and not is_listed and not survey.is_heading(candidate)


def _is_in_table(candidate: Candidate) -> bool:
    return next(candidate.element.iterancestors(W.tc), None) is not None
