"""The words that are understood in a heading, by their sense."""

_WORDS = {
    "wins": "w win wins won victory victories success successes successful solved",
    "losses": "l loss losses lose loses lost defeats fail fails failed failures unsuccessful stuck",
    "play": "play plays played attempted attempts tried tries trials goes games rounds deals gp p"
    " out",
    "result": "result results outcome outcomes",
    "not": "not t didn",
    "game": "game deal hand go try trial attempt g",
    "number": "number num no nr count many times amount",
    "label": "total totals overall altogether am pm morning afternoon monday mon tuesday tue tues"
    " wednesday wed thursday thu thur thurs friday fri saturday sat sunday sun first second third"
    " fourth fifth sixth seventh eighth ninth tenth jan feb mar march apr april may jun june jul"
    " july aug sep sept oct nov dec",
    "lesson": "lesson session round week wk term day date part",
    "time": "time timestamp when submitted started",
    "name": "name names nickname called who",
    "player": "player players student students pupil pupils learner participant person child kid",
    "first name": "forename firstname given",
    "last name": "surname lastname family last initial initials",
    "identity": "class form year grade homeroom section house school email mail id username team"
    " group table pair set period room",
    "unit": "card cards king kings minute minutes mins seconds long turned",
    "aside": "% percent percentage pct rate ratio per average mean chance odds probability fraction"
    " proportion expect expected predict predicted prediction guess guessed guesses estimate"
    " estimated think thought hope target will would streak row until points partner captain leader"
    " any ever near nearly almost left enjoy enjoyed enjoyment fun like rating rank position why"
    " comment comments note notes remarks feedback difference age present attendance teacher tutor"
    " score scores correct incorrect ranks suits",
    "filler": "a b c an the of in on at for to by with and or if is are was were be s it that this"
    " these those i we me my our you your did do does have has had how what which there up all"
    " get got manage managed finish finished complete completed please enter type write put here"
    " required only just whole none full preferred legal today clock solitaire patience actual"
    " actually",
}

SENSES = {word: sense for sense, words in _WORDS.items() for word in words.split()}

TOTALS = frozenset(("total", "totals", "overall", "altogether"))
PLURALS = frozenset(("wins", "victories", "successes", "games", "many", "number", "times", *TOTALS))
"""With one of these, a heading asks for a number of wins, and not for a game's result."""
