"""The checks of the exercises whose answer is one number. `check` hands them out."""

from ..odds import turned_chances, win_chance
from ..stats.luck import Luck
from .figures import figure

_ROUNDED = 0.05
"""A chance may be out by this share of itself, so that 0.06 will do for 0.0628."""

as_lucky = figure(
    "as_lucky",
    Luck(4, 20).at_least,
    "In a class of 30, about two people would do that well.",
    "Run Luck(4, 20), and read what it says of fair runs.",
    {
        Luck(4, 20).p_value: "That is the p-value, which counts bad luck too. Take only the good.",
        Luck(4, 20).at_least - Luck(5, 20).at_least: "That is exactly 4 wins. Count more too.",
        4 / 20: "That is your friend's win rate. How many fair runs reach it?",
    },
    _ROUNDED,
)
even_chance = figure(
    "even_chance",
    9,
    "Nine games give 51%.",
    "The chance of no win in n games is (12 / 13) ** n. When does it first fall below a half?",
    {
        7: "Chances don't add up like that: 13 games would then make a win certain.",
        13: "Thirteen games give 65%, so fewer will do.",
    },
)
expected_total = figure(
    "expected_total",
    15,
    "You stay 5 behind, because luck is never paid back.",
    "Add the wins that you have to those that any 130 games expect.",
    {
        20: "That would need the cards to make up for your bad start, and they don't remember it.",
        10: "The next 130 games are no unluckier than any others. And did you add your own 5?",
    },
)
highest_chance = figure(
    "highest_chance",
    Luck(6, 200).interval()[1],
    "That is below 1 in 13, so something is probably amiss.",
    "Luck(6, 200).interval() gives two numbers, and [1] takes the second.",
    {6 / 200: "That is their win rate. A somewhat higher chance could give 6 wins too."},
    _ROUNDED,
)
chance_now = figure(
    "chance_now",
    1 / 10,
    "The one King that is left must be the last of the ten.",
    "How many of the ten cards would win, if they came last?",
    {1 / 13: "That was the chance before you saw any card. Now you know more."},
    _ROUNDED,
)
four_kings = figure(
    "four_kings",
    float(turned_chances()[4]),
    "That is 1 in 270,725.",
    "Multiply four chances, one for each card. The first is 4 / 52.",
    {
        (1 / 13) ** 4: "Each King that comes up leaves one King fewer, and one card fewer.",
        270_725: "It is 1 in that many. Give the chance itself.",
    },
    _ROUNDED,
)
two_packs = figure(
    "two_packs",
    8 / 104,
    "Twice the Kings among twice the cards changes nothing.",
    "You still win if the last card is a King. What share of the cards are Kings?",
    {4 / 104: "Two packs have eight Kings.", 8 / 52: "Two packs have 104 cards."},
    _ROUNDED,
)
smaller_p_value = figure(
    "smaller_p_value",
    Luck(30, 200).p_value,
    "A modest rate over many games is rarer than a high one over few.",
    "Work out Luck(wins, games).p_value for each. The smaller is the more surprising.",
    {Luck(2, 6).p_value: "That is the first player's. Theirs is the higher rate, but is it rarer?"},
    _ROUNDED,
)
games_of_evidence = figure(
    "games_of_evidence",
    1000,
    "The same seed plays the same deals.",
    "What does a seed decide?",
    {30_000: "Run that line twice. Do you get different games?"},
)
best_play_wins = figure(
    "best_play_wins",
    int(90 * win_chance(ranks=3, suits=2, rules="watch")),
    "And odds.win_chance gives just that, out of 90.",
    'Give those deals to simulate as deals=, with rules="watch", and ask for its wins.',
    {30: 'That is Clock, which has no second chance. Add rules="watch".'},
)
highest_after_losses = figure(
    "highest_after_losses",
    Luck(0, 30).interval()[1],
    "So thirty losses can't rule out 1 in 13.",
    "Luck(0, 30).interval() gives two numbers, and [1] takes the second.",
    {0: "That is their win rate. A game that can be won could still be lost 30 times."},
    _ROUNDED,
)
games_for_one_percent = figure(
    "games_for_one_percent",
    9000,
    "Each step in precision costs far more games than the last.",
    "It takes four times the games to halve the width. What does it take to divide it by 14?",
    {14 * 50: "Fourteen times the games makes it only about four times narrower."},
    within=0.15,
)
