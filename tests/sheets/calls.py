"""Making the calls that a question spells out."""

from clock_widget import read_results


def calls_in(question):
    lines = map(str.strip, str(question).splitlines())
    return [line for line in lines if line.startswith("read_results(")]


def follow_each(question):
    """Make each call as it stands."""
    return [eval(call, {"read_results": read_results}) for call in calls_in(question)]


def fill_in(question, *answers):
    """Make the question's one call, with an answer in each of its gaps."""
    [call] = calls_in(question)
    assert call.count("'...'") == len(answers)
    for answer in answers:
        call = call.replace("'...'", repr(answer), 1)
    return eval(call, {"read_results": read_results})
