"""Comments added, answered and resolved."""

from collections.abc import Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.stock import stock_phrase
from unscathed.tasks.generate.survey import MOST_TRIES, is_kept, shuffled
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.names import W15, W
from unscathed_scoring.word.comments import Comment, read_comments
from unscathed_scoring.word.stories import plain_id


def comment(draw: Draw) -> Iterator[Proposal]:
    prose = (each for each in draw.survey.body if len(each.text) > 20)
    for phrase in draw.unique_phrases(prose, lambda phrase: phrase.stands_alone):
        text = stock_phrase("query", draw.survey.language, draw.random).format(new=phrase.new)
        edit = edits.AddComment(find=phrase.old, text=text)
        yield Proposal((edit,), "comment", {"words": phrase.old, "text": text})


def reply(draw: Draw) -> Iterator[Proposal]:
    for opening, quote in _open_threads(draw):
        spoken = language.language_of(opening.text)
        spoken = draw.survey.language if spoken == "other" else spoken
        text = stock_phrase("answer", spoken, draw.random)
        details = {"author": opening.author, "quote": quote, "text": text}
        yield Proposal((edits.Reply(to=quote, text=text),), "reply", details)


def resolve(draw: Draw) -> Iterator[Proposal]:
    for opening, quote in _open_threads(draw):
        details = {"author": opening.author, "quote": quote}
        yield Proposal((edits.ResolveComment(comment=quote),), "resolve", details)


def _open_threads(draw: Draw) -> Iterator[tuple[Comment, str]]:
    """The comment that starts each, and words of it that no other comment has."""
    model = draw.survey.model
    threads = model.document.part("commentsExtended")
    # A preview of Word 2013 wrote threads in another namespace, in which they are not read.
    if threads is not None and threads.root.tag != W15.commentsEx:
        return
    comments = list(read_comments(model).values())
    placed = {
        plain_id(each) for each in model.body.container.iter(W.commentReference) if is_kept(each)
    }
    closed = {each.thread for each in comments if each.resolved}
    said = "\n".join(language.folded(each.text) for each in comments)
    for each in shuffled(comments, draw.random)[:MOST_TRIES]:
        is_open = each.thread == each.id and each.id in placed and each.id not in closed
        quote = _first_words(draw, each)
        can_be_named = is_open and language.is_quotable(each.author) and language.is_quotable(quote)
        if can_be_named and len(language.look_alikes(quote).findall(said)) == 1:
            yield each, quote


def _first_words(draw: Draw, comment: Comment) -> str:
    paragraphs = map(draw.survey.by_element.get, comment.story.container.iter(W.p))
    text = next((each.text.strip() for each in paragraphs if each and each.text.strip()), "")
    ends = [word.end for word in language.words(text) if language.width(text[: word.end]) <= 60]
    return text[: ends[-1]] if ends and ends[-1] > 3 else ""
