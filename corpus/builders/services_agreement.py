"""A services agreement in its third draft, with the other side's changes still pending.

The companies are invented. The tasks in tasks/builtin quote this text, slips included.
"""

import math

from .kit.draft import Draft
from .kit.markup import (
    BOLD,
    ITALIC,
    TAB,
    Xml,
    character_style,
    field,
    flagged,
    join,
    paragraph,
    run,
    runs,
    table,
    w,
)
from .kit.pictures import png
from .kit.review import Reviewer

COUNSEL = Reviewer("Supplier Counsel", "2026-03-09T16:42:00Z")
LEGAL = Reviewer("Customer Legal", "2026-03-11T09:15:00Z")
FINANCE = Reviewer("Customer Finance", "2026-03-11T14:03:00Z")

ACCEPTANCE_BOOKMARK = "_Ref223904417"
CONFIDENTIALITY_BOOKMARK = "_Ref223904652"
DUTCH = w("lang", val="nl-NL")


def build() -> bytes:
    draft = Draft("Services Agreement", track_changes=True)
    sections = (
        opening,
        definitions,
        services,
        acceptance,
        fees,
        governance,
        confidentiality,
        liability,
        termination,
        general,
        signatures,
    )
    body = [block for section in sections for block in section(draft)]
    header = paragraph(
        "Services Agreement", TAB, "Draft ", "3", ", subject to contract", style="Header"
    )
    page = field("PAGE  \\* MERGEFORMAT", run("1", w("noProof")))
    footer = paragraph("Commercial in confidence", TAB, "Page ", page, style="Footer")
    return draft.finish(*body, header=header, footer=footer)


def heading(*content: str) -> Xml:
    return paragraph(*content, style="Heading1")


def clause(*content: str, mark: str = "") -> Xml:
    return paragraph(*content, style="Clause", mark=mark)


def subclause(*content: str) -> Xml:
    return paragraph(*content, style="Subclause")


def listed(list_id: int, *content: str) -> Xml:
    numbering = w("numPr", w("ilvl", val=0), w("numId", val=list_id))
    return paragraph(*content, style="ListParagraph", layout=numbering)


def term(name: str) -> Xml:
    return runs("“", run(name, character_style("DefinedTerm")), "”")


def definition(name: str, *meaning: str) -> Xml:
    return paragraph(term(name), *meaning, style="Definition")


def reference(bookmark: str, number: str) -> Xml:
    return field(f"REF {bookmark} \\r \\h", number)


def cells(*contents: str, style: str = "TableText") -> list[Xml]:
    return [paragraph(*filter(None, [content]), style=style) for content in contents]


def amount(content: str, style: str = "TableText") -> Xml:
    return paragraph(content, style=style, layout=w("jc", val="right"))


def logo() -> bytes:
    """A disc crossed by waves."""

    def colour(x: int, y: int) -> int:
        if math.isqrt((2 * x - 95) ** 2 + (2 * y - 95) ** 2) > 92:
            return 0
        crest = (x % 32 - 16) ** 2 // 40
        return 2 if y > 40 and (y + crest) % 16 < 5 else 1

    rows = [bytes(colour(x, y) for x in range(96)) for y in range(96)]
    return png(rows, ("FFFFFF", "1F3864", "9DC3E6"))


def opening(draft: Draft) -> list[Xml]:
    emblem = draft.picture(logo(), (44, 44), "The Customer’s logo: waves on a blue disc")
    return [
        paragraph(emblem, layout=w("jc", val="center")),
        paragraph("Services Agreement", style="Title"),
        paragraph(
            "This Agreement takes effect on ",
            draft.text_control("Start date", "1 April 2026"),
            " (the ",
            term("Start Date"),
            ") and is made between:",
        ),
        listed(
            2,
            flagged(run("Veldhaven", BOLD)),
            run(" Cold Storage B.V.", BOLD),
            ", a company incorporated in the Netherlands, whose registered office is at ",
            flagged(run("Koelhuiskade", DUTCH)),
            " 14, Rotterdam (the ",
            term("Customer"),
            "); and",
        ),
        listed(
            2,
            flagged(run("Tarnwick", BOLD)),
            run(" Data Systems Limited", BOLD),
            ", a company incorporated in Ireland, whose registered office is at 7 Ropewalk Lane, "
            "Galway (the ",
            term("Supplier"),
            ").",
        ),
        paragraph("Background", style="Heading2"),
        listed(
            3,
            "The Customer runs four refrigerated warehouses and keeps its stock and temperature "
            "records in a system that its maker will stop supporting at the end of 2026.",
        ),
        listed(
            3,
            "The Supplier has experience of moving such records to new platforms, and has agreed "
            "to do so for the Customer on the terms that follow.",
        ),
    ]


def definitions(draft: Draft) -> list[Xml]:
    return [
        heading("Definitions"),
        clause("In this Agreement:"),
        definition(
            "Business Day",
            " means a day on which banks are open in both Amsterdam and Dublin.",
            draft.footnote(
                "The parties will exchange lists of their public holidays before the first meeting "
                "of the Steering Group."
            ),
        ),
        definition(
            "Customer Data",
            " means all records that the Customer makes available to the Supplier, and every copy "
            "or extract of them.",
        ),
        definition(
            "Deliverable",
            " means anything that the Supplier must hand over to complete a milestone.",
        ),
        definition(
            "Services",
            " means the survey, migration, testing and training work described in the Supplier’s "
            "proposal of 12 February 2026.",
        ),
        definition(
            "Steering Group", " means the body that oversees the Services for both parties."
        ),
        clause("Headings are for convenience and do not affect the meaning of this Agreement."),
    ]


def services(draft: Draft) -> list[Xml]:
    review = draft.review
    return [
        heading("The Services"),
        clause(
            "The Supplier shall perform the Services with ",
            review.replaced(COUNSEL, "the highest degree of", "reasonable"),
            " skill and care, using staff who are qualified for the work.",
        ),
        clause("The following rules apply to all work at the Customer’s sites."),
        subclause(
            "The Supplier’s staff shall sign in at the gatehouse and wear a visitor’s badge."
        ),
        subclause("No work may be done in a freezer hall without an escort from the Customer."),
        subclause("Photography is forbidden in the loading bays."),
        subclause("Any interruption to temperature logging must be agreed a day ahead."),
        clause(
            "Work beyond the Services requires a seperate written order, signed by both parties, "
            "that states its price and its effect on the timetable."
        ),
        clause(
            "The Customer shall give the Supplier the access, information and decisions that it "
            "reasonably needs, and shall do so without undue delay."
        ),
    ]


def acceptance(draft: Draft) -> list[Xml]:
    review = draft.review
    period = review.commented(
        "ten (10) Business Days",
        (COUNSEL, "Could this be shorter? Our client’s team stands idle while testing runs."),
        (LEGAL, "No. A full stock count takes two weekends, so we need the whole period."),
    )
    return [
        heading("Acceptance"),
        clause(
            draft.bookmark(
                ACCEPTANCE_BOOKMARK,
                "The Customer shall test each Deliverable within ",
                period,
                " of receiving it, and shall then either accept it in writing or list the ways in "
                "which it falls short.",
            )
        ),
        clause(
            "The Supplier shall correct a rejected Deliverable at its own cost and submit it "
            "again. If it fails a second time, the Customer may ",
            flagged("either repeat", by="gram"),
            " the process or keep the Deliverable at a fair reduction in its fee.",
        ),
    ]


def fees(draft: Draft) -> list[Xml]:
    review = draft.review
    return [
        heading("Fees and payment"),
        clause("The Customer shall pay the fees below, which exclude value added tax."),
        milestones(draft),
        paragraph(layout=w("spacing", after=0)),
        clause(
            "The Supplier may invoice a milestone once its Deliverable has been accepted under "
            "clause ",
            reference(ACCEPTANCE_BOOKMARK, "3.1"),
            " above, quoting the Customer’s order number.",
        ),
        clause(
            "The Customer shall pay each undisputed invoice within thirty (30) days",
            draft.footnote(
                "Counted from the day on which the invoice reaches the Customer’s accounts office "
                "in Rotterdam."
            ),
            " by bank transfer. Late sums bear interest at 4% a year over the base rate.",
            draft.footnote(
                "The base rate is the main refinancing rate of the European Central Bank, as "
                "published on the ",
                run("first", ITALIC),
                " day of the month in which the sum fell due.",
            ),
        ),
        clause(
            "The fees cover all of the Supplier’s costs",
            review.inserted(
                COUNSEL,
                ", except that the Customer shall repay travel expenses of up to EUR 2,400 a month "
                "against receipts",
            ),
            ".",
        ),
        clause(
            review.inserted(
                COUNSEL,
                "The Supplier may suspend the Services for as long as an undisputed invoice "
                "remains unpaid after a written reminder.",
            ),
            mark=review.inserted(COUNSEL),
        ),
        clause("Neither party may set off a sum that it is owed against a sum that it owes."),
    ]


def milestones(draft: Draft) -> Xml:
    query = (
        FINANCE,
        "Please check this figure against the Supplier’s latest quotation before the draft goes "
        "out.",
    )
    return table(
        (1500, 4026, 1900, 1600),
        [
            *cells("Milestone", "Deliverable", "Due date", style="TableHeading"),
            amount("Fee", "TableHeading"),
        ],
        [
            *cells("Milestone 1", "Survey of the existing records", "8 May 2026"),
            amount("EUR 7,500"),
        ],
        [
            *cells("Milestone 2", "Trial migration of one warehouse", "26 June 2026"),
            amount(draft.review.commented("EUR 12,000", query)),
        ],
        [
            *cells("Milestone 3", "Migration of all remaining warehouses", "18 September 2026"),
            amount(draft.review.replaced(COUNSEL, "EUR 21,000", "EUR 23,500")),
        ],
        [
            *cells("Milestone 4", "Staff training and handover notes", "30 October 2026"),
            amount("EUR 5,250"),
        ],
    )


def governance(draft: Draft) -> list[Xml]:
    return [
        heading("Oversight"),
        clause(
            "Each party shall appoint two members of the Steer",
            "ing Group",
            ", which shall meet every second week until the last Deliverable is accepted.",
        ),
        clause(
            "The Supplier shall send the Steering Group a written report before each meeting, "
            "covering progress, risks and any decision that it needs. A meeting of the steering "
            "group may be held by video call."
        ),
        clause(
            "The Supplier shall keep its timesheets and test logs for three years after this "
            "Agreement ends, and shall let the Customer inspect them on request."
        ),
    ]


def confidentiality(draft: Draft) -> list[Xml]:
    review = draft.review
    region = review.commented(
        "European Economic Area",
        (LEGAL, "Our security team has confirmed that the Supplier’s hosting meets this."),
        done=True,
    )
    return [
        heading(draft.bookmark(CONFIDENTIALITY_BOOKMARK, "Confidentiality and data")),
        clause(
            "Each party shall keep secret what it learns of the other’s business, and shall use it "
            "only to perform this Agreement, unless the law requires disclosure."
        ),
        clause(
            "The Supplier shall hold Customer Data only within the ",
            region,
            " and shall follow the Customer’s ",
            draft.link(
                "security standard for contractors", "https://example.com/contractors/security"
            ),
            review.deleted(COUNSEL, ", as amended from time to time"),
            ".",
        ),
        clause(
            "The Supplier shall report any loss of Customer Data within 48 hours of discovering it."
        ),
        clause(
            "Customer Data remains the Customer’s property. Each Deliverable becomes the "
            "Customer’s property when its fee is paid."
        ),
    ]


def liability(draft: Draft) -> list[Xml]:
    return [
        heading("Liability"),
        clause(
            "Each party’s total liability under this Agreement ",
            run("shall not exceed EUR 150,000 in aggregate", BOLD),
            ", whether it arises in contract, in negligence or otherwise.",
        ),
        clause(
            "That limit does not apply to fraud, to ",
            draft.review.reformatted(COUNSEL, "deliberate", ITALIC),
            " misconduct, or to a breach of clause ",
            reference(CONFIDENTIALITY_BOOKMARK, "6"),
            ".",
        ),
        clause(
            "The Supplier shall maintain professional indemnity insurance with a reputable insurer "
            "for as long as it provides the Services."
        ),
        paragraph(
            run(
                "[Note to draft: ask the broker whether spoiled stock is covered.]",
                ITALIC,
                w("highlight", val="yellow"),
            ),
            layout=w("ind", left=720),
        ),
    ]


def termination(draft: Draft) -> list[Xml]:
    return [
        heading("Term and termination"),
        clause(
            "This Agreement runs from the Start Date until the last Deliverable is accepted and "
            "paid for."
        ),
        clause(
            "The Customer may end this Agreement for any reason on nine",
            "ty (9",
            draft.bookmark("_GoBack"),
            "0) ",
            run("days’ ", w("lang", val="en-IE")),
            "written notice, and shall then pay for the work done up to that date.",
        ),
        clause("Either party may end this Agreement at once by notice if the other:"),
        subclause(
            "commits a material breach and does not remedy it within twenty (20) Business Days of "
            "being asked to; or"
        ),
        subclause("becomes insolvent or stops trading."),
        clause(
            "When this Agreement ends, the Supplier shall return all Customer Data and then erase "
            "it’s own copies."
        ),
    ]


def general(draft: Draft) -> list[Xml]:
    return [
        heading("General"),
        clause(
            "Neither party may assign or subcontract its obligations without the other’s written "
            "consent."
        ),
        clause("Neither party may name the other in its advertising."),
        clause(
            "This Agreement is the whole of what the parties have agreed about the Services, and "
            "may be changed only in writing."
        ),
        clause(
            "Dutch law governs this Agreement, and the courts of Rotterdam shall decide any "
            "dispute that the Steering Group cannot settle."
        ),
        clause("Notices must be in writing and sent as shown below."),
        table(
            (2026, 3500, 3500),
            cells("Notices", "Customer", "Supplier", style="TableHeading"),
            cells("Attention", "Head of Procurement", "Commercial Director"),
            cells("Email", "contracts@example.com", "notices@example.org"),
            cells("Reference", "VCS-2026-017", ""),
        ),
    ]


def signatures(draft: Draft) -> list[Xml]:
    stops = w(
        "tabs", w("tab", val="left", pos=2600), w("tab", val="left", leader="underscore", pos=7200)
    )
    layout = join(stops, w("spacing", before=360))
    return [
        paragraph("Signatures", style="Heading2"),
        paragraph(
            "Each person who signs below confirms that they have authority to bind their company."
        ),
        *(
            paragraph(f"For the {party}", TAB, TAB, layout=layout)
            for party in ("Customer", "Supplier")
        ),
    ]
