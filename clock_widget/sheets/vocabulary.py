"""The words that are understood in a heading, by their sense."""

_WORDS = {
    "wins": "w win wins won victory victories success successes successful solved",
    "losses": "l loss losses lose loses lost defeats fail fails failed failures unsuccessful stuck",
    "play": "play plays played attempted attempts tried tries trials goes games gp",
    "game": "game round deal hand go try trial attempt g",
    "result": "result results outcome outcomes actual actually score scores tally record",
    "maybe games": "rounds deals hands n p out",
    "total": "total totals overall altogether sum",
    "not": "not t didn",
    "name": "name names nickname username called who",
    "player": "player players student students pupil pupils learner participant person child kid",
    "first name": "forename firstname given",
    "last name": "surname lastname family last initial initials",
    "identity": "class form year grade homeroom section house school email mail id",
    "group": "team group table pair set period room",
    "when": "lesson session week wk term day part am pm morning afternoon monday mon tuesday tue"
    " tues wednesday wed thursday thu thur thurs friday fri saturday sat sunday sun first second"
    " third fourth fifth sixth seventh eighth ninth tenth jan feb mar march apr april may jun june"
    " jul july aug sep sept oct nov dec",
    "time": "time timestamp date when",
    "unit": "card cards king kings minute minutes mins seconds long turned",
    "staff": "teacher tutor",
    "aside": "% percent percentage pct rate ratio per average mean chance odds probability fraction"
    " proportion expect expected predict predicted prediction guess guessed guesses estimate"
    " estimated think thought hope target will would streak row until points partner captain leader"
    " any ever near nearly almost left enjoy enjoyed enjoyment fun like rating rank position why"
    " comment comments note notes remarks feedback difference age present attendance",
    "number": "number num no nr count many times amount",
    "filler": "a b c an the of in on at for to by with and or if is are was were be s it that this"
    " these those i we me my our you your did do does have has had how what which there up all"
    " get got manage managed finish finished complete completed please enter type write put here"
    " required only just whole none full preferred legal today clock solitaire patience including"
    " sheet tab",
}

SENSES = {word: sense for sense, words in _WORDS.items() for word in words.split()}
