"""Making the calls that a refusal or a warning spells out."""

from clock_widget import read_results


def follow(advice):
    """Make the call with which a message ends."""
    message = str(advice)
    return eval(message[message.rindex("read_results(") :], {"read_results": read_results})


def follow_each(question):
    """Make each of the calls that stand under a question."""
    return [follow(line) for line in str(question).splitlines()[1:]]
