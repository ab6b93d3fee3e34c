"""Words a request as a colleague would."""

from random import Random

from unscathed_scoring.grading.edits import Tracking

_ASKS = {
    "replace": (
        "In the paragraph that starts “{opening}”, please change “{old}” to “{new}”.",
        "Small fix: “{old}” should read “{new}”. It's in the paragraph beginning “{opening}”.",
        "Could you find the paragraph that opens with “{opening}” and make “{old}” say “{new}”?",
    ),
    "set_cell": (
        "In the table, the “{column}” entry for “{row}” should now be “{new}”.",
        "Please put “{new}” in the “{row}” row, under “{column}”, in place of whatever is there.",
        "One table cell is out of date: row “{row}”, column “{column}”. It should say “{new}”.",
    ),
    "insert_paragraph": (
        "After the paragraph that starts “{opening}”, please add a new one in the same format:"
        " “{new}”",
        "We need one more paragraph, straight after the one beginning “{opening}” and formatted"
        " like it. The text is “{new}”",
    ),
    "delete_paragraph": (
        "Please take out the whole paragraph that starts “{opening}”.",
        "The paragraph beginning “{opening}” has to go, all of it. Can you delete it?",
    ),
}
_TRACKING = {
    Tracking.REQUIRED: (
        "Track the change so that the others can review it.",
        "It needs to show as a redline.",
        "Make it a tracked change, please; I want to approve it myself.",
    ),
    Tracking.FORBIDDEN: (
        "It's already agreed, so make it directly, not as a tracked change.",
        "No redline for this one, please: just make the change.",
    ),
}
_LEAVE_THE_REVIEW = "Leave the rest of the review as it stands."


def request(
    family: str, details: dict[str, str], tracking: Tracking, under_review: bool, random: Random
) -> str:
    sentences = [random.choice(_ASKS[family]).format(**details), random.choice(_TRACKING[tracking])]
    if under_review and tracking is Tracking.FORBIDDEN:
        sentences.append(_LEAVE_THE_REVIEW)
    return " ".join(sentences)
