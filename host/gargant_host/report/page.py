"""Reports as one self-contained web page. Any text may hold a player's name, so all of it is escaped."""

from __future__ import annotations

from gargant_host.report import chart, emblems
from gargant_host.report.club import NO_STANDINGS, PLAYTEST, TITLE
from gargant_host.report.story import CREDIT
from gargant_host.report.words import escape, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_host.report.club import Club
    from gargant_host.report.story import Event, Fact, Round, Score, Story, Table

OPENING = '<!doctype html>\n<html lang="en-GB">\n'
ENDING = f"<p>{CREDIT}</p>\n</footer>\n</body>\n</html>\n"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(story: Story) -> str:
    body = [_header(story, "h1", story.game), "<main>", _story(story), "</main>"]
    return _document(f"{story.headline}: {story.game}", story.theme, body, _paragraph(story.settings))


def club_page(club: Club) -> str:
    overview = _paragraph(club.overview(), "outcome")
    standings = _table(club.standings_table()) if club.standings else _paragraph(NO_STANDINGS, "hint")
    body = [
        f'<header><div><p class="game">Gargant Box</p><h1>{TITLE}</h1>{overview}</div></header>\n<main>',
        f'<section><h2>Standings</h2><article class="standings">{standings}</article></section>',
        '<section id="games"><h2>Games</h2><article class="games">'
        + _table(club.games_table(), '<a href="#game-{0}">Game&nbsp;{0}</a>')
        + "</article></section>",
    ]
    if club.playtest:
        tables = "".join(
            f"<article><h3>{title}</h3>{_table(table)}</article>" for title, table in club.playtest.tables()
        )
        body += [
            f"<section><h2>{PLAYTEST}</h2>{_paragraph(club.playtest.scope(), 'hint')}</section>",
            _facts(club.playtest.facts()) + f'<section class="tables">{tables}</section>',
        ]
    for number, story in enumerate(club.stories, 1):
        body += [
            f'<section class="story {story.theme}" id="game-{number}">',
            _header(story, "h2", f"Game {number}: {story.game}"),
            _story(story),
            f'<p class="hint">{escape(story.settings)} <a href="#games">Back to the games</a></p></section>',
        ]
    return _document(TITLE, "club", body + ["</main>"], "")


def _document(title: str, theme: str, body: list[str], footer: str) -> str:
    with open(__file__.rpartition(".")[0] + ".css", encoding="utf-8") as file:
        style = file.read()
    head = [
        OPENING + "<head>",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{escape(title)}</title>",
        "<style>\n" + style + "</style>",
        f'</head>\n<body class="{theme}">',
    ]
    return "\n".join(head + body + ["<footer>" + footer, ENDING])


def _header(story: Story, heading: str, kicker: str) -> str:
    occasion = _paragraph(" \u00b7 ".join(story.occasion), "occasion")
    outcome = _paragraph(f"{story.outcome} {story.contest}".strip(), "outcome")
    emblem = emblems.emblem(story.emblem, story.winner) if story.emblem else ""
    return (
        f'<header><div><p class="game">{escape(kicker)}</p>'
        f"<{heading}>{escape(story.headline)}</{heading}>{occasion}{outcome}</div>{emblem}</header>"
    )


def _story(story: Story) -> str:
    sections = [_paragraph(note, "remark") for note in story.notes]
    scores = "".join(_score(score, story) for score in story.scores) or _paragraph(story.line)
    sections += [f'<section class="scores">{scores}</section>', _facts(story.facts)]
    if story.timeline and story.timeline.slots:
        title, figure = story.timeline.title, chart.figure(story.timeline)
        sections.append(f'<section class="chart"><h2>{title}</h2><div>{figure}</div></section>')
    rounds = "".join(_round(round_) for round_ in story.rounds if round_.events)
    if rounds:
        sections.append(f'<section><h2>Round by round</h2><div class="rounds">{rounds}</div></section>')
    return "\n".join(sections)


def _paragraph(text: str, kind: str = "plain") -> str:
    return text and f'<p class="{kind}">{escape(text)}</p>'


def _score(score: Score, story: Story) -> str:
    most = max([1] + [amount for each in story.scores for _, amount in each.parts])
    parts = "".join(
        f'<li><b>{amount}</b><span>{source}</span><i style="width:{percent(max(0, amount), most)}"></i></li>'
        for source, amount in score.parts
    )
    badge = "<mark>Winner</mark>" if score.player == story.winner else ""
    return (
        f'<article class="score p{score.player}"><h2>{escape(score.name)}</h2>'
        f'<p class="total"><b>{score.total}</b> {story.unit_of(score.total)} {badge}</p>'
        f'<ul>{parts}</ul><p class="hint">{escape(score.note)}</p></article>'
    )


def _facts(facts: list[Fact]) -> str:
    cards = "".join(
        f"<article>{emblems.moon(fact.moon)}<h3>{escape(fact.label)}</h3>"
        f'<p class="value">{escape(fact.value)}</p><p class="hint">{escape(fact.detail)}</p></article>'
        for fact in facts
    )
    return cards and f'<section class="facts">{cards}</section>'


def _round(round_: Round) -> str:
    events = "".join(map(_event, round_.events))
    return (
        f"<article>{emblems.moon(round_.moon)}<h3>Round {round_.number}</h3>"
        f'<p class="hint">{escape(round_.tally)}</p><ol>{events}</ol></article>'
    )


def _event(event: Event) -> str:
    classes = ("nobody" if event.owner is None else f"p{event.owner}") + (" big" if event.big else "")
    gain = f"<b>{event.gain:+d}</b>" if event.gain else ""
    return f'<li class="{classes}"><span>{escape(event.text)}</span>{gain}</li>'


def _table(table: Table, first: str = "{}") -> str:
    """`first` is a pattern for each row's first cell."""

    def row(tag: str, cells: list[str], bar: str) -> str:
        kinds = ["figure" if at in table.numbers else "plain" for at in range(len(cells))]
        inside = "".join(f'<{tag} class="{kind}">{cell}</{tag}>' for kind, cell in zip(kinds, cells))
        return "<tr>" + inside + (f'<td class="bar">{bar}</td>' if table.bars else "") + "</tr>"

    rows = []
    for at, cells in enumerate(table.rows):
        bar = f'<i style="width:{int(100 * table.bars[at])}%"></i>' if table.bars else ""
        rows.append(row("td", [first.format(escape(cells[0]))] + [escape(cell) for cell in cells[1:]], bar))
    body = "\n".join(rows)
    return f"<table><thead>{row('th', table.heads, '')}</thead><tbody>{body}</tbody></table>"
